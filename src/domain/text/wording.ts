/** `nab-paclitaxel` takes a capital, and `mFOLFOX6` and `mTOR inhibitors` do not. */
export function capitalised(text: string): string {
  return /^\p{Ll}\p{Lu}/u.test(text) ? text : text.charAt(0).toUpperCase() + text.slice(1);
}

export function counted(count: number, noun: string): string {
  return `${count.toLocaleString("en")} ${noun}${count === 1 ? "" : "s"}`;
}

export function listed(names: readonly string[]): string {
  return new Intl.ListFormat("en-GB").format(names);
}

/** Without line breaks and invisible marks, so that no text can start a line of its own and pass for a heading or a sign-off. */
export function oneLine(text: string): string {
  return text.replace(/[\s\p{Cc}\p{Cf}]+/gu, " ").trim();
}
