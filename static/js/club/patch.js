// Making an element like another while keeping its fields. A swap would take the focus from one,
// and close a phone's keyboard.

const isLike = (old, next) => old.nodeName === next.nodeName && old.id === next.id;

export function patch(old, next) {
  if (old.isEqualNode(next)) return;
  if (old.nodeType !== Node.ELEMENT_NODE) {
    old.nodeValue = next.nodeValue;
    return;
  }
  for (const name of old.getAttributeNames()) {
    if (!next.hasAttribute(name)) old.removeAttribute(name);
  }
  for (const { name, value } of next.attributes) {
    if (old.getAttribute(name) !== value) old.setAttribute(name, value);
  }
  patchChildren(old, [...next.childNodes]);
}

/** A child with an id is never moved, since that too would take the focus from it. */
function patchChildren(parent, children) {
  const ids = new Set(children.map(({ id }) => id));
  for (const old of [...parent.children]) if (old.id && !ids.has(old.id)) old.remove();
  let cursor = parent.firstChild;
  const removeUpTo = (end) => {
    while (cursor !== end) {
      cursor = cursor.nextSibling;
      (cursor?.previousSibling ?? parent.lastChild).remove();
    }
  };
  for (const next of children) {
    const namesake = next.id && parent.querySelector(`:scope > #${next.id}`);
    if (namesake) removeUpTo(namesake);
    if (cursor && isLike(cursor, next)) {
      patch(cursor, next);
      cursor = cursor.nextSibling;
    } else parent.insertBefore(next, cursor);
  }
  removeUpTo(null);
}
