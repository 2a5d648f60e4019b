const STYLES = {
  time: { timeStyle: "short" },
  day: { weekday: "long", day: "numeric", month: "long" },
  date: { dateStyle: "medium" },
  dateTime: { dateStyle: "medium", timeStyle: "short" },
} satisfies Record<string, Intl.DateTimeFormatOptions>;

// Making a formatter costs a hundred times more than using one.
const formatters = new Map<string, Intl.DateTimeFormat>();

function formatter(style: keyof typeof STYLES, timeZone: string): Intl.DateTimeFormat {
  const key = `${style} ${timeZone}`;
  const known = formatters.get(key) ?? new Intl.DateTimeFormat("en-GB", { ...STYLES[style], timeZone });
  formatters.set(key, known);
  return known;
}

export function formatInstant(
  instant: Date | number,
  timeZone: string,
  style: keyof typeof STYLES = "dateTime",
): string {
  return formatter(style, timeZone).format(instant);
}

export function formatDates({ startsOn, endsOn }: { startsOn: string; endsOn: string }): string {
  return formatter("date", "UTC").formatRange(new Date(startsOn), new Date(endsOn));
}

const numbers = new Intl.NumberFormat("en-GB");

export function formatNumber(value: number): string {
  return numbers.format(value);
}

/** "1 card", "2 cards". */
export function counted(count: number, singular: string, plural = `${singular}s`): string {
  return `${formatNumber(count)} ${count === 1 ? singular : plural}`;
}
