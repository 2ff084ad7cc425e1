import colors from "picocolors";
import { readChangelog, updateChangelog } from "../changelog/entries.ts";
import type { Pin } from "../config/pins.ts";
import type { Config } from "../config/schema.ts";
import { UserError } from "../errors.ts";
import { lineAt } from "../files.ts";
import { gitIn } from "../git/git.ts";
import { oneLine } from "../markdown.ts";
import type { Finding } from "../model/finding.ts";
import { isPrerelease, minorOf, nextMinor } from "../model/version.ts";
import { asBytes, type PinFiles, pinFilesOf } from "../pins/files.ts";
import { listsIn, type Reach } from "../pins/lists/find.ts";
import { Minors } from "../pins/minors.ts";
import { movePins } from "../pins/pins.ts";
import { locate, pinnedFiles, readOwn, readPinned } from "../pins/read.ts";
import { unifiedDiff } from "../pins/unified-diff.ts";
import { type ConfigOptions, openConfig } from "./open-config.ts";
import { colouredDiff, findingList } from "./terminal.ts";

const EXCERPT_LIMIT = 100;

/** Validates the configuration and tries its pins. It writes nothing, runs no step and asks upstream nothing. */
export async function check(options: ConfigOptions): Promise<void> {
  const { root, configFile, models } = openConfig(options);
  const files = await pinFilesOf({ root, git: gitIn(root) });
  for (const config of models) {
    if (models.length > 1) console.log(colors.bold(`Model ${config.id}\n`));
    console.log(`${describeModel(root, files, config).join("\n\n")}\n`);
  }
  console.log(`${configFile} is valid.`);
}

function describeModel(root: string, files: PinFiles, config: Config): string[] {
  const known = config.upstream === "kubernetes" ? { name: "Kubernetes", major: "1" } : config.upstream;
  const upstream = { ...known, releases: [] };
  const pinned = readPinned(config.pins, files, upstream);
  const own = readOwn(config.pins, files);
  const next = `${isPrerelease(pinned) ? minorOf(pinned) : nextMinor(pinned)}.0`;
  const moved = movePins(config, files, next, upstream);
  const changelog = tryChangelog(root, config, next, moved.own);
  const findings = [...moved.followUps, ...changelog.followUps, ...workflowFindings(config, files)];
  const minors = new Minors(upstream);
  const reachOf = ({ behind = 0 }: Pin) => ({
    from: minors.before(pinned, behind),
    to: minors.before(next, behind),
    minors,
  });
  const paragraphs = [
    colors.bold(`The model is at ${upstream.name} v${pinned}${own ? `, and the repository at ${own}` : ""}.`),
    ...config.pins.map((pin) => describePin(pin, files, reachOf(pin))),
    describeSteps(config),
    diffUnder(`The upgrade to v${next} would make these edits:`, unifiedDiff([...moved.edits, ...changelog.edits])),
    diffUnder("It would suggest these:", unifiedDiff(moved.suggestions)),
    // A suggestion whose pin does not match has been explained under that pin.
    findingList(
      colors.yellow("Not suggested:"),
      moved.notes.filter(({ file }) => file),
    ).join("\n"),
    findingList(colors.yellow("Left for a person:"), findings).join("\n"),
  ];
  return paragraphs.filter(Boolean);
}

function describePin(pin: Pin, files: PinFiles, reach: Reach): string {
  const heading = `${JSON.stringify(pin.match)} in ${pin.file}`;
  try {
    const lines = locate(pin, files).flatMap((place) => {
      const entries = pin.list ? listsIn(place, reach).flatMap((list) => list.entries) : place.matches;
      return place.matches.map(({ start, end }) => {
        const isEntry = entries.some((entry) => entry.start < end && start < entry.end);
        const excerpt = oneLine(asBytes(place.text.slice(start, end)).toString()).slice(0, EXCERPT_LIMIT);
        const remark = isEntry ? "" : colors.yellow("  (no entry of the list, and left alone)");
        return `  ${colors.dim(`${oneLine(place.file)}:${lineAt(place.text, start)}`)}  ${excerpt}${remark}`;
      });
    });
    return [heading, ...lines].join("\n");
  } catch (error) {
    if (!pin.suggest || !(error instanceof UserError)) throw error;
    return `${heading}\n  ${colors.yellow("No edit can be suggested.")} ${error.message}`;
  }
}

function describeSteps(config: Config): string {
  const lines = (["generate", "format", "verify"] as const).flatMap((phase) =>
    config[phase].map(({ name, run = "", java }) => {
      const action = java
        ? `the built-in Java generator, which writes ${java.package} into ${java.output}`
        : oneLine(run);
      return `  ${colors.dim(`${phase}:`)} ${name ? `${oneLine(name)}: ` : ""}${action}`;
    }),
  );
  return [colors.bold(lines.length > 0 ? "An upgrade runs these steps:" : "An upgrade runs no steps."), ...lines].join(
    "\n",
  );
}

function tryChangelog(root: string, { changelog }: Config, version: string, own: string | undefined) {
  if (!changelog) return { edits: [], followUps: [] };
  const text = readChangelog(root, changelog);
  const news = { version, own, isPatch: false, removedClasses: [], removedMethods: [] };
  const { edits, followUps } = updateChangelog(text, changelog, news);
  const before = Buffer.from(text);
  return {
    edits: edits.map(({ path, content }) => ({ path, before, content: Buffer.from(content ?? "") })),
    followUps,
  };
}

function workflowFindings({ pins, pullRequest }: Config, files: PinFiles): Finding[] {
  const text =
    "GITHUB_TOKEN may not push a workflow. Give its pin `suggest: true`, or set `pullRequest.workflowFiles`.";
  const workflows = pinnedFiles(pins, files).filter((file) => file.startsWith(".github/workflows/"));
  return pullRequest.workflowFiles ? [] : workflows.map((file) => ({ text, file }));
}

function diffUnder(heading: string, diff: string): string {
  return diff && `${colors.bold(heading)}\n\n${colouredDiff(diff)}`;
}
