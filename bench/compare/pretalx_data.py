"""Gives pretalx the benchmark's data (`seed FILE`), or counts what it holds (`count WHAT`). Prints JSON."""

import json
import os
import sys
from datetime import date, datetime, timedelta, timezone
from importlib.metadata import version
from itertools import count

import django

os.environ["DJANGO_SETTINGS_MODULE"] = "pretalx.settings"
django.setup()

from django.db import connection, transaction
from django.test import Client
from django_scopes import scopes_disabled
from pretalx.common.models.settings import GlobalSettings
from pretalx.event.domain.event import create_event
from pretalx.event.models import Organiser
from pretalx.person.models import SpeakerProfile, User
from pretalx.schedule.domain.release import freeze_schedule
from pretalx.schedule.models import Room, TalkSlot
from pretalx.submission.models import Review, ReviewScore, SpeakerRole, Submission, Track

SIGNED_IN_SPEAKERS = 300
serial = count(1)


def store(model, rows):
    return model._base_manager.bulk_create([model(**row) for row in rows], batch_size=500)


def code():
    return f"B{next(serial):05}"


def instant(milliseconds):
    return datetime.fromtimestamp(milliseconds / 1000, timezone.utc)


def users(names):
    return store(User, [dict(name=name[:120], code=code(), email=f"{code().lower()}@example.org") for name in names])


def session_of(user):
    client = Client()
    client.force_login(user)
    return client.session.session_key


def add_event(organiser, slug, first_day, last_day, zone):
    return create_event(
        organiser=organiser, locales=["en"], name=slug, slug=slug, email="team@example.org",
        date_from=first_day, date_to=last_day, timezone=zone, is_public=True,
    )


def add_tracks(event, names):
    return store(Track, [dict(event=event, name=name, color="#336699", position=n) for n, name in enumerate(names)])


def add_proposals(event, state, talks):
    """Each talk has a title, an abstract, a Track or None, and speakers with an id, a name and a biography."""
    people = {speaker["id"]: speaker for talk in talks for speaker in talk["speakers"]}
    accounts = users(person["name"] for person in people.values())
    rows = [
        dict(event=event, user=user, code=code(), name=user.name, biography=person["biography"])
        for user, person in zip(accounts, people.values())
    ]
    profiles = dict(zip(people, store(SpeakerProfile, rows)))
    shared = dict(event=event, state=state, submission_type=event.cfp.default_type)
    proposals = store(Submission, [
        dict(shared, code=code(), title=talk["title"][:200], abstract=talk["abstract"], track=talk["track"])
        for talk in talks
    ])
    store(SpeakerRole, [
        dict(submission=proposal, speaker=profiles[speaker["id"]], position=n)
        for proposal, talk in zip(proposals, talks)
        for n, speaker in enumerate(talk["speakers"])
    ])
    return proposals


def seed_programme(organiser, programme):
    details, sessions = programme["event"], programme["sessions"]
    days = [date.fromisoformat(details[key]) for key in ("startsOn", "endsOn")]
    event = add_event(organiser, "programme", *days, details["timeZone"])
    names = sorted({session["track"] for session in sessions if session["track"]})
    tracks = dict(zip(names, add_tracks(event, names)))
    talks = add_proposals(event, "confirmed", [dict(each, track=tracks.get(each["track"])) for each in sessions])
    talk_by_id = {session["id"]: talk for session, talk in zip(sessions, talks)}
    rooms = {
        room["id"]: Room.objects.create(event=event, name=room["name"], position=n)
        for n, room in enumerate(programme["rooms"])
    }
    store(TalkSlot, [
        dict(
            schedule=event.wip_schedule, submission=talk_by_id[slot["sessionId"]], room=rooms[slot["roomId"]],
            start=instant(slot["start"]), end=instant(slot["end"]),
        )
        for slot in programme["slots"] if slot["sessionId"]
    ])
    freeze_schedule(event.wip_schedule, "1", notify_speakers=False)
    return {"sessions": {session["number"]: talk.code for session, talk in zip(sessions, talks)}}


def seed_call(organiser, data):
    day = date.today() + timedelta(days=200)
    event = add_event(organiser, "call", day, day, "UTC")
    event.cfp.deadline = datetime.now(timezone.utc) + timedelta(days=100)
    event.cfp.save()
    tracks = add_tracks(event, data["tracks"])
    proposals = add_proposals(event, "submitted", [
        dict(talk, track=tracks[talk["track"]], speakers=[dict(id=n, name=talk["speaker"], biography="")])
        for n, talk in enumerate(data["proposals"])
    ])

    category = event.score_categories.get()
    category.scores.all().delete()
    marks = {value: ReviewScore.objects.create(category=category, value=value) for value in range(1, 6)}
    reviewers = users(f"Reviewer {n}" for n in range(data["reviewers"]))
    organiser.teams.create(name="Reviewers", all_events=True, is_reviewer=True).members.set(reviewers)
    reviews = store(Review, [
        dict(submission=proposals[each["proposal"]], user=reviewers[each["reviewer"]], score=each["score"], text=each["comment"])
        for each in data["reviews"]
    ])
    store(Review.scores.through, [dict(review=review, reviewscore=marks[round(review.score)]) for review in reviews])

    [organizer] = users(["Organizer"])
    rights = dict(all_events=True, can_change_submissions=True, can_change_event_settings=True)
    organiser.teams.create(name="Organizers", **rights).members.add(organizer)
    token = organizer.api_tokens.create(name="Benchmark", all_events=True, endpoints={"submissions": ["list"]})
    return {
        "proposals": [proposal.code for proposal in proposals],
        "track": tracks[0].pk,
        "format": event.cfp.default_type.pk,
        "mark": {f"score_{category.pk}": marks[4].pk},
        "token": token.token,
        "organizer": session_of(organizer),
        "reviewers": [session_of(user) for user in reviewers],
        "speakers": [session_of(user) for user in users(["Speaker"] * SIGNED_IN_SPEAKERS)],
    }


def seed(file):
    with open(file, encoding="utf-8") as source:
        data = json.load(source)
    GlobalSettings().settings.update_check_enabled = False
    with transaction.atomic():
        organiser = Organiser.objects.create(name="Benchmark", slug="benchmark")
        made = seed_programme(organiser, data["programme"]) | seed_call(organiser, data)
    # A database that has grown slowly has statistics for its planner.
    connection.cursor().execute("ANALYZE")
    return made | {"version": version("pretalx")}


def count_rows(what):
    return {"reviews": Review, "proposals": Submission}[what].objects.count()


with scopes_disabled():
    print(json.dumps({"seed": seed, "count": count_rows}[sys.argv[1]](sys.argv[2])))
