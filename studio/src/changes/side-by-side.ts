import type { Contrast, Place } from "../core/protocol.ts";
import { button, capitalised, html, note } from "../ui/dom.ts";
import { prose } from "../ui/messages.ts";
import { replayFrame } from "../ui/replay-frame.ts";

/** Two games, each at the event where it leaves the other, and the rules at work there. */
export function sideBySide(
  { pages, parting, leads }: Contrast,
  titles: [string, string],
  visit: (place: Place) => void,
) {
  const address = `turn=${parting?.turn ?? 0}&event=${parting?.event ?? 0}&compact`;
  const side = (title: string, index: number) => {
    const page = pages[index];
    return html(
      "figure",
      {},
      html(
        "figcaption",
        {},
        html("b", {}, title),
        html("code", {}, parting?.lines[index]),
        html("small", {}, parting?.results[index]),
      ),
      page
        ? replayFrame(page, title, address)
        : note("The files that played this game are not at hand, so only its snapshot's words are shown."),
    );
  };
  const lead = ({ what, place }: Contrast["leads"][number]) => {
    const where = `${place.file}:${place.line}`;
    const isBuiltIn = place.file.startsWith("<");
    return html(
      "li",
      {},
      ...prose(capitalised(what)),
      " at ",
      isBuiltIn ? where : button(where, () => visit(place), { class: "link" }),
    );
  };
  return html(
    "div",
    { class: "contrast" },
    html("p", {}, parting ? `The games part at ${parting.headline}.` : "The two traces agree."),
    html("ul", { class: "leads" }, ...leads.map(lead)),
    html("div", { class: "sides" }, ...titles.map(side)),
  );
}
