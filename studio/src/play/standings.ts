import { BOTS, type Pairs } from "../core/protocol.ts";
import { html, type Option, select } from "../ui/dom.ts";
import { type Match, PERSON } from "./match.ts";

const PLAYERS: Option[] = [[PERSON, "A person"], ...BOTS.map((bot): Option => [bot, `Bot: ${bot}`])];

/** A flag is only named, and only while it is true. */
function facts(vars: Pairs) {
  const shown = vars.filter(([, value]) => value !== "false");
  const fact = ([name, value]: string[]) => html("span", {}, `${name} `, value !== "true" && html("b", {}, value));
  return html("p", { class: "facts" }, ...shown.map(fact));
}

/** A card for each seat, which also says who takes it, and one for the game's variables. */
export function standings(match: Match) {
  const position = match.look?.position;
  if (!position) return [];
  const cards = position.seats.map(({ score, vars }, seat) => {
    const player = select(PLAYERS, match.playerOf(seat), (chosen) => match.seat(seat, chosen), {
      "aria-label": `Who plays seat ${seat}`,
    });
    const hasOwnScore = vars?.some(([name]) => name === "score");
    const scored: Pairs = hasOwnScore ? [] : [["score", String(score)]];
    const attributes = {
      class: "seat",
      "aria-current": match.look?.offer?.seat === seat && position.seats.length > 1 && "true",
    };
    return html(
      "article",
      attributes,
      html("header", {}, html("h3", {}, `Seat ${seat}`), player),
      facts([...scored, ...(vars ?? [])]),
    );
  });
  const shared = html(
    "article",
    { class: "seat" },
    html("header", {}, html("h3", {}, "The game")),
    facts(position.vars),
  );
  return position.vars.length > 0 ? [...cards, shared] : cards;
}
