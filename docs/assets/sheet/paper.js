// Before printing, make the table's type as large as fits on one page of A4 or Letter.

const scores = document.querySelector("#scores");
const HEIGHT_PX = (245 / 25.4) * 96; // Letter less the margins of print.css, and a little to spare.
const [LARGEST_PT, ROOMY_PT, SMALLEST_PT, STEP_PT] = [11, 9, 4, 0.25];

addEventListener("beforeprint", () => {
  scores.classList.add("paper");
  for (let size = LARGEST_PT; size >= SMALLEST_PT; size -= STEP_PT) {
    scores.style.setProperty("--type", `${size}pt`);
    scores.classList.toggle("crowded", size < ROOMY_PT); // Each working goes beside its score.
    if (scores.offsetHeight <= HEIGHT_PX) break;
  }
});
addEventListener("afterprint", () => scores.classList.remove("paper"));
