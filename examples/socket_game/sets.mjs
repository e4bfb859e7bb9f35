// Tiles and sets. A tile is { colour, number }, and a joker has the colour null and the number 0.

const COLOURS = ["black", "red", "blue", "orange"];
const HIGHEST = 13;

export const isJoker = (tile) => tile.colour === null;
export const sum = (numbers) => numbers.reduce((total, number) => total + number, 0);

export function newBox() {
  const tiles = [{ colour: null, number: 0 }, { colour: null, number: 0 }];
  for (const colour of [...COLOURS, ...COLOURS]) {
    for (let number = 1; number <= HIGHEST; number++) tiles.push({ colour, number });
  }
  return tiles;
}

// What a set counts in an opening, or 0 if the tiles are not a set.
export function setValue(tiles) {
  return tiles.length < 3 ? 0 : Math.max(groupValue(tiles), runValue(tiles));
}

function groupValue(tiles) {
  const numbered = tiles.filter((tile) => !isJoker(tile));
  const colours = new Set(numbered.map((tile) => tile.colour));
  if (tiles.length > COLOURS.length || colours.size < numbered.length) return 0;
  const { number } = numbered[0];
  return numbered.every((tile) => tile.number === number) ? number * tiles.length : 0;
}

function runValue(tiles) {
  const known = tiles.findIndex((tile) => !isJoker(tile));
  const numbers = tiles.map((_, place) => tiles[known].number - known + place);
  if (numbers[0] < 1 || numbers.at(-1) > HIGHEST) return 0;
  const fits = (tile, place) => tile.colour === tiles[known].colour && tile.number === numbers[place];
  return tiles.every((tile, place) => isJoker(tile) || fits(tile, place)) ? sum(numbers) : 0;
}

// The same text for the same set, whichever copies of its tiles it holds.
export function setName(tiles) {
  return [setValue(tiles), ...tiles.map((tile) => `${tile.colour} ${tile.number}`).sort()].join();
}
