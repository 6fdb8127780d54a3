// Problems, passing notices and questions.

import { problemsOf, Stopped } from "../core/client.ts";
import type { Place, Problem } from "../core/protocol.ts";
import { button, capitalised, type Child, html, row } from "./dom.ts";

const MOST_PROBLEMS = 3;
const NOTICE_MILLISECONDS = 5000;

/** The core puts names between backticks. */
export function prose(text: string): Child[] {
  return text.split("`").map((part, index) => (index % 2 === 1 ? html("code", {}, part) : part));
}

export function problemList(problems: Problem[], visit?: (place: Place) => void) {
  const item = ({ message, hints, place }: Problem) => {
    const where = place && `${place.file}:${place.line}`;
    return html(
      "li",
      {},
      ...prose(capitalised(message)),
      " ",
      place && visit && button(where, () => visit(place), { class: "link" }),
      ...hints.map((hint) => html("small", {}, ...prose(capitalised(hint)))),
    );
  };
  const unlisted = problems.length - MOST_PROBLEMS;
  const rest = unlisted > 0 && html("li", {}, `and ${unlisted} more`);
  return html("ul", { class: "problems" }, ...problems.slice(0, MOST_PROBLEMS).map(item), rest);
}

function post(role: "status" | "alert", content: Child) {
  const area = document.querySelector(".notices") ?? document.body.appendChild(html("div", { class: "notices" }));
  const dismiss = button("×", () => notice.remove(), { "aria-label": "Dismiss", class: "quiet" });
  const notice = html("div", { class: "notice", role }, html("div", {}, content), dismiss);
  area.replaceChildren(notice);
  return notice;
}

export function tell(text: string) {
  const notice = post("status", text);
  setTimeout(() => notice.remove(), NOTICE_MILLISECONDS);
}

/** It stays until it is dismissed, or another takes its place. */
export function complain(error: unknown) {
  if (!(error instanceof Stopped)) post("alert", problemList(problemsOf(error)));
}

/** Gives the answer that was chosen, or undefined if the dialog was closed. Enter chooses the first. */
export function ask(title: string, content: Child[], answers: string[], className = "") {
  const choices = answers.map((answer, index) =>
    html("button", { value: answer, class: index === 0 && "primary" }, answer),
  );
  const cancel = button(answers.length > 0 ? "Cancel" : "Close", () => dialog.close());
  const form = html("form", { method: "dialog" }, html("h2", {}, title), ...content, row(...choices, cancel));
  const dialog = document.body.appendChild(html("dialog", { "aria-label": title, class: className }, form));
  dialog.showModal();
  return new Promise<string | undefined>((resolve) => {
    dialog.addEventListener("close", () => {
      dialog.remove();
      resolve(dialog.returnValue || undefined);
    });
  });
}
