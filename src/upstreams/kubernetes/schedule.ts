const MONTHS = ["jan", "feb", "mar", "apr", "may", "jun", "jul", "aug", "sep", "oct", "nov", "dec"];

/** The planned day, from a line like "Wednesday 26th August 2026: Week 15 — Kubernetes v1.37.0 released". */
export function scheduledDay(schedule: string, minor: string): string | undefined {
  const line = schedule.split("\n").find((candidate) => candidate.includes(`Kubernetes v${minor}.0 released`));
  const [, day, month, year] = line?.match(/(\d{1,2})(?:st|nd|rd|th)? ([A-Za-z]{3})[a-z]*,? (\d{4})/) ?? [];
  const monthNumber = MONTHS.indexOf(month?.toLowerCase() ?? "") + 1;
  if (!day || monthNumber === 0) return undefined;
  return `${year}-${String(monthNumber).padStart(2, "0")}-${day.padStart(2, "0")}`;
}
