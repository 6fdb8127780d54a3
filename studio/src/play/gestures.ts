import type { Point } from "../core/protocol.ts";
import type { BoardView } from "../ui/board-view.ts";

/** In pixels. A pointer that goes less far has tapped. */
const SHORTEST_SWIPE = 24;

interface Gestures {
  tap(at: Point): void;
  /** `key` is the arrow key that goes the same way. A cell is missing where the pointer was off the board. */
  swipe(key: string, from?: Point, to?: Point): void;
}

export function followGestures(board: BoardView, gestures: Gestures) {
  let press: PointerEvent | undefined;
  board.element.addEventListener("pointerdown", (event) => {
    press = event.button === 0 && board.isOnBoard(event) ? event : undefined;
    if (press) board.element.setPointerCapture(event.pointerId);
  });
  board.element.addEventListener("pointerup", (release) => {
    if (!press) return;
    const [across, down] = [release.clientX - press.clientX, release.clientY - press.clientY];
    const [from, to] = [press, release].map((event) => board.cellAt(event.clientX, event.clientY)?.at);
    press = undefined;
    if (Math.hypot(across, down) < SHORTEST_SWIPE) return from && gestures.tap(from);
    const [sideways, upright] = [across > 0 ? "ArrowRight" : "ArrowLeft", down > 0 ? "ArrowDown" : "ArrowUp"];
    gestures.swipe(Math.abs(across) > Math.abs(down) ? sideways : upright, from, to);
  });
}
