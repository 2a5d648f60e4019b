const SIGNED_IN = ["stranger", "reviewer", "tester", "organizer", "otherOrganizer"];

/** Who may call a route, or an action (its folder, `#`, its name). The first match counts. */
const RULES = [
  [/^\/$/, "public"],
  [/^\/api\/health$/, "public"],
  [/^\/api\/v1\/openapi\.json$/, "public"],
  // A cookie opens nothing in the API. Any token may list its own event.
  [/^\/api\/v1\/events$/, ["otherToken"]],
  [/^\/api\/v1\/(events\/|screen$)/, []],
  [/^\/organize$/, "public"],
  [/^\/sign-in\b/, "public"],
  [/^\/setup\/\[token\]$/, "public"],
  [/^\/setup\/\[token\]#/, []],

  [/^\/\[slug\]$/, "public"],
  [/^\/\[slug\]\/submit(#submit)?$/, "public"],
  [/^\/\[slug\]\/proposal\//, []],

  [/^\/\[slug\]\/(agenda|embed|changes|speakers|favourites\.ics|session\/\[number\]|speaker\/\[id\])$/, "public"],

  [/^\/\[slug\]\/schedule\.(xml|json|ics)$/, "public"],

  [/^\/account(#leave|\/erased)$/, "public"],
  [/^\/account\b/, SIGNED_IN],
  [/^\/organize\/new\b/, []],

  [/^\/organize\/\[slug\]\/team#(makeToken|endToken)$/, ["organizer", "tester"]],
  [/^\/test\/\[slug\]/, ["organizer", "tester"]],

  [/^\/review\/\[slug\]/, ["organizer", "reviewer"]],
];

export function allowedFor(name) {
  return RULES.find(([pattern]) => pattern.test(name))?.[1] ?? ["organizer"];
}
