// Keeping one's place across languages. A page and its translation have the same ids.

const HEADINGS = "h2, h3";
const LANDMARKS = `article :is(${HEADINGS}, figure, tbody, td > strong)[id]`;
/** A heading in this upper part of the screen is the one being read. */
const UPPER_PART = 0.6;
/** With no such heading, it is the last landmark that has come within this many pixels of the header. */
const LINE = 30;

/** The anchor of what the reader is looking at. */
function place() {
  const top = (part) => part.getBoundingClientRect().top;
  const header = document.querySelector(".md-header").offsetHeight;
  const isRead = (part) => top(part) >= header - part.offsetHeight && top(part) < innerHeight * UPPER_PART;
  const named = document.getElementById(location.hash.slice(1));
  const atTheEnd = scrollY + innerHeight >= document.documentElement.scrollHeight - 1;
  if (location.hash.includes("=")) return location.hash; // No anchor, but the page's own data.
  // The last headings cannot be scrolled to the top.
  if (named && (isRead(named) || (atTheEnd && top(named) > header))) return location.hash;
  if (scrollY === 0) return "";
  const landmarks = [...document.querySelectorAll(LANDMARKS)].filter((part) => part.offsetHeight);
  const heading = landmarks.find((part) => part.matches(HEADINGS) && isRead(part));
  const found = heading ?? landmarks.findLast((part) => top(part) < header + LINE);
  return found ? `#${found.id}` : "";
}

export function setUpLanguageLink(link) {
  const aim = () => Object.assign(link, { search: location.search, hash: place() });
  for (const event of ["click", "auxclick", "contextmenu"]) link.addEventListener(event, aim);
}
