// Brings an element in line with new HTML in place, so that focus, typing and a finger that is
// already on a button all survive. Elements pair up by id, else by order.

export function morph(element, html) {
  const template = document.createElement("template");
  template.innerHTML = html;
  morphChildren(element, template.content);
}

const idOf = (node) => node.getAttribute?.("id") ?? null;
const pairs = (node, fresh) => node.nodeName === fresh.nodeName && idOf(node) === idOf(fresh);

function morphChildren(parent, source) {
  const unpaired = [...parent.childNodes];
  const wanted = [...source.childNodes].map((fresh) => {
    const place = unpaired.findIndex((node) => pairs(node, fresh));
    if (place < 0) return fresh;
    const [node] = unpaired.splice(place, 1);
    morphNode(node, fresh);
    return node;
  });
  for (const node of unpaired) node.remove();

  // Moving an element drops its focus, so text is what moves around the elements.
  let cursor = parent.firstChild;
  for (const node of wanted) {
    if (node.parentNode === parent && node.nodeType === Node.ELEMENT_NODE) {
      while (cursor !== node && cursor.nodeType !== Node.ELEMENT_NODE) {
        const text = cursor;
        cursor = cursor.nextSibling;
        text.remove();
      }
    }
    if (node === cursor) cursor = cursor.nextSibling;
    else parent.insertBefore(node, cursor);
  }
}

function morphNode(node, fresh) {
  if (node.nodeType !== Node.ELEMENT_NODE) {
    if (node.nodeValue !== fresh.nodeValue) node.nodeValue = fresh.nodeValue;
  } else if (!node.hasAttribute("data-keep")) {
    morphAttributes(node, fresh);
    if (node instanceof HTMLTemplateElement) node.content.replaceChildren(fresh.content);
    else morphChildren(node, fresh);
  }
}

// Only the reader opens and closes things, and only scripts set styles.
const isTheReaders = (name) => name === "open" || name === "style";

function morphAttributes(node, fresh) {
  for (const name of node.getAttributeNames()) {
    if (!fresh.hasAttribute(name) && !isTheReaders(name)) node.removeAttribute(name);
  }
  for (const { name, value } of fresh.attributes) {
    if (node.getAttribute(name) !== value && !isTheReaders(name)) node.setAttribute(name, value);
  }
}
