// The controls with which a person fills a draft: registers, cards, actions and questions.

import type { Move, Offer } from "../core/protocol.ts";
import { button, type Child, field, html, note, row, select } from "../ui/dom.ts";
import type { Draft } from "./draft.ts";

/** Keys that are not characters: as browsers name them, as rule files do, and as they are shown. */
const NAMED_KEYS = [
  { browser: "ArrowUp", written: "up", shown: "↑" },
  { browser: "ArrowDown", written: "down", shown: "↓" },
  { browser: "ArrowLeft", written: "left", shown: "←" },
  { browser: "ArrowRight", written: "right", shown: "→" },
  { browser: " ", written: "space", shown: "Space" },
];

export function actionOfKey(offer: Offer, key: string) {
  const written = NAMED_KEYS.find(({ browser }) => browser === key)?.written ?? key;
  return offer.keys.find(([own]) => own === written)?.[1];
}

function keyCap(offer: Offer, action: string) {
  const key = offer.keys.find(([, own]) => own === action)?.[0];
  const shown = NAMED_KEYS.find(({ written }) => written === key)?.shown ?? key;
  return shown && html("kbd", { "aria-hidden": "true" }, shown);
}

/** `edit` makes a change to the draft, and shows or plays the result. `choose` waits its turn, if a move is being played. */
export function decisionControls(
  draft: Draft,
  edit: (change: () => unknown) => void,
  confirm: () => void,
  choose: (action: string) => void,
): Child[] {
  const { offer } = draft;
  const question = ({ name, answers }: Offer["questions"][number]) => {
    const give = (answer: string) => edit(() => draft.answers.set(name, answer));
    return field(name, select(answers, draft.answers.get(name) ?? "", give));
  };
  const arrows = actionOfKey(offer, "ArrowUp") ? "Shift, the arrows" : "the arrows";
  const go = button("Run the program", confirm, { class: "primary", disabled: !draft.isFull() });
  return [
    draft.needsConfirming() && registers(draft, edit),
    html(
      "div",
      { class: "row choices", role: "group", "aria-label": offer.deck ? "Cards" : "Actions" },
      ...(offer.deck ? cards(draft, edit) : actions(draft, edit, choose)),
    ),
    draft.pickable().length > 0 &&
      note(draft.cells.length > 0 ? "Now pick where to." : `Click a cell, or choose one with ${arrows} and Enter.`),
    draft.needsConfirming() && row(...offer.questions.map(question), go),
  ];
}

function registers(draft: Draft, edit: (change: () => unknown) => void) {
  const open = Array.from({ length: draft.offer.registers }, (_, index) => {
    const move = draft.moves[index];
    const label = `Register ${index + 1}: ${move?.text ?? "empty"}`;
    const attributes = { class: "card", disabled: !move, "aria-label": label, title: "Take it back" };
    const slot = button(
      move ? face(move.text) : String(index + 1),
      () => edit(() => draft.moves.splice(index, 1)),
      attributes,
    );
    const give = (number: string) => edit(() => draft.giveNumber(index, Number(number)));
    const dealt = draft.offer.numbers.map(String);
    const number =
      dealt.length > 0 &&
      select(dealt, String(draft.numbers[index]), give, { "aria-label": `Number of register ${index + 1}` });
    return html("li", {}, slot, number);
  });
  const locked = draft.offer.locked.map((card) =>
    html("li", {}, html("span", { class: "card locked" }, ...face(card)), html("small", {}, "locked")),
  );
  return html("ol", { class: "registers", "aria-label": "Registers" }, ...open, ...locked);
}

/** An action over its number, if it has one. */
function face(text: string) {
  const [action, number] = text.split("@");
  return [html("b", {}, action), number && html("small", {}, number)];
}

function cards(draft: Draft, edit: (change: () => unknown) => void) {
  const spare = draft.candidates();
  return draft.offer.legal.map((move) => {
    const attributes = {
      class: move === draft.hinted ? "card hinted" : "card",
      disabled: !spare.includes(move),
      "aria-label": move.text,
    };
    return button(face(move.text), () => edit(() => draft.add(move)), attributes);
  });
}

function actions(draft: Draft, edit: (change: () => unknown) => void, choose: (action: string) => void) {
  const { offer } = draft;
  const ofAction = (action: string) => {
    const attributes = {
      class: draft.hinted?.action === action && "hinted",
      disabled: draft.candidates(action).length === 0,
      "aria-pressed": draft.action === action && "true",
    };
    return button([action, keyCap(offer, action)], () => choose(action), attributes);
  };
  // Pieces that share a cell, or stand on none, can be told apart only by name.
  const complete = draft.complete();
  const isOneOfSeveral = (move: Move) =>
    draft.action === move.action && (complete.length > 1 || draft.pickable().length > 0);
  const byName = complete.filter(isOneOfSeveral).map((move) => button(move.text, () => edit(() => draft.add(move))));
  const withoutCells = offer.legal.filter(({ cells }) => cells.length === 0).map(({ action }) => action);
  const needed = draft.goesByCells() ? [...new Set(withoutCells)] : offer.actions;
  return [...needed.map(ofAction), ...byName];
}
