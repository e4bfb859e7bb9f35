// Stepping through a whole game: the deal, then each move and each refused attempt.

/** Returns a function that shows the step in which an element lies. */
export function setUpGame(game) {
  const steps = [...game.querySelectorAll(":scope > figure")];
  const controls = game.querySelector(".stepper");
  const [back, slider, counter, next, caption] = controls.children;

  function show(index) {
    steps.forEach((step, at) => (step.hidden = at !== index));
    slider.value = index;
    counter.textContent = slider.ariaValueText = steps[index].dataset.step;
    // A button that is `disabled` would lose the focus.
    back.ariaDisabled = index === 0;
    next.ariaDisabled = index === steps.length - 1;
  }

  function go(index) {
    if (!steps[index]) return;
    show(index);
    caption.textContent = steps[index].querySelector(".title").textContent;
    const isUnderControls = steps[index].getBoundingClientRect().top < controls.getBoundingClientRect().bottom;
    if (isUnderControls) steps[index].scrollIntoView();
    history.replaceState(null, "", `#${steps[index].id}`);
  }

  back.addEventListener("click", () => go(slider.valueAsNumber - 1));
  next.addEventListener("click", () => go(slider.valueAsNumber + 1));
  slider.addEventListener("input", () => go(slider.valueAsNumber));
  controls.hidden = false;
  show(0);
  return (element) => show(Math.max(0, steps.findIndex((step) => step.contains(element))));
}
