/** How much of a file's start is looked at. A crash report or a build's output may come first. */
export const SAMPLE_LINES = 500;

/** Colours, a timestamp, or lit's bar. */
const MARGIN = String.raw`^(?:\x1b\[[\d;]*m|[-+\d:.,TZ[\] ]|# \|)*`;
const MACHINE_CODE = new RegExp(
  String.raw`${MARGIN}(?:# Machine code for function |# End machine code for |\*\*\* Bad machine code: )`,
  "m",
);
const BANNER = new RegExp(String.raw`${MARGIN}(?:[;#] )?\*\*\* IR Dump `, "m");

/** A `.ll` or `.mir` file may keep a banner or a listing's head as a comment. */
export function looksLikeDump(start: string, language: string): boolean {
  switch (language) {
    case "plaintext":
    case "log":
      return BANNER.test(start) || MACHINE_CODE.test(start);
    case "llvm":
    case "llvm-mir":
      return (
        (MACHINE_CODE.test(start) || start.split("*** IR Dump ").length > 2) &&
        !/^(?:[;#] RUN:|body:|--- \||name:)/m.test(start)
      );
    default:
      return false;
  }
}
