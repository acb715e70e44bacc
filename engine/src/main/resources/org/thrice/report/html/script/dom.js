/** @param {string} id */
export function byId(id) {
  const found = document.getElementById(id);
  if (!found) throw new Error(`the page has no #${id}`);
  return found;
}

/**
 * Makes an element. Strings become text, never markup.
 * @param {string} name
 * @param {string} classes
 * @param {(Node | string)[]} children
 */
export function element(name, classes, ...children) {
  const made = document.createElement(name);
  made.className = classes;
  made.append(...children);
  return made;
}

/**
 * @param {string} classes
 * @param {() => void} onClick
 * @param {(Node | string)[]} children
 */
export function button(classes, onClick, ...children) {
  const made = element("button", classes, ...children);
  made.addEventListener("click", onClick);
  return made;
}

/**
 * Adds a shape to a drawing.
 * @param {Element} parent
 * @param {string} name
 * @param {Record<string, string | number>} attributes
 */
export function draw(parent, name, attributes) {
  const shape = document.createElementNS(parent.namespaceURI, name);
  for (const [key, value] of Object.entries(attributes)) shape.setAttribute(key, String(value));
  return parent.appendChild(shape);
}
