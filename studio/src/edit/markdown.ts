import { type Child, html } from "../ui/dom.ts";

/** As much of Markdown as the language service writes: code, in blocks and in lines. Links and emphasis become plain. */
export function markdown(text: string) {
  const parts = text.split(/^(`{3,}).*\n([^]*?)^\1$/m);
  const blocks = parts.flatMap((part, index): Child[] => {
    if (index % 3 === 2) return [html("pre", {}, part)];
    const paragraphs = index % 3 === 0 ? part.split(/\n{2,}/).filter((paragraph) => paragraph.trim()) : [];
    return paragraphs.map((paragraph) => html("p", {}, ...inline(paragraph.trim())));
  });
  return html("div", { class: "help" }, ...blocks);
}

function inline(text: string): Child[] {
  const withoutLinks = text.replace(
    /(`+).+?\1|\[((?:[^[\]`]|`[^`]*`)+)\]\([^()\s]+\)/g,
    (whole, _ticks, words) => words ?? whole,
  );
  return withoutLinks.split(/(`+)(.+?)\1/).map((part, index) => {
    if (index % 3 === 2) return html("code", {}, part.trim());
    return index % 3 === 0 && part.replaceAll("**", "");
  });
}
