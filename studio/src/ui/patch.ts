/**
 * Makes an element on the page like `wanted`, and gives the one that is then there. What is the same in both stays, so
 * the browser lays out and paints only the rest. No attribute is changed: an element that differs in one is replaced.
 */
export function patched<Shown extends Node & ChildNode>(shown: Shown, wanted: Shown): Shown {
  if (!shown.cloneNode().isEqualNode(wanted.cloneNode())) {
    shown.replaceWith(wanted);
    return wanted;
  }
  const [old, fresh] = [[...shown.childNodes], [...wanted.childNodes]];
  let firstKept: ChildNode | undefined;
  while (old.at(-1)?.isEqualNode(fresh.at(-1) ?? null)) {
    firstKept = old.pop();
    fresh.pop();
  }
  for (const [index, node] of fresh.entries()) {
    const there = old[index];
    if (!there) shown.insertBefore(node, firstKept ?? null);
    else if (!there.isEqualNode(node)) patched(there, node);
  }
  for (const node of old.slice(fresh.length)) node.remove();
  return shown;
}
