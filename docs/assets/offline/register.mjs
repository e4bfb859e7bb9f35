// Store the site for use without a network, and say when a new release has taken the stored one's place.

import { element, language } from "../dom.js";

const WORDS = {
  en: ["There is a new version of this site.", "Reload", "Later"],
  ko: ["사이트의 새 버전이 있습니다.", "새로 고침", "나중에"],
};

function offerReload() {
  const [message, reload, later] = WORDS[language];
  const bar = element("div", { id: "new-release", role: "alert" });
  const button = (text, onclick) => element("button", { onclick }, text);
  bar.append(message, button(reload, () => location.reload()), button(later, () => bar.remove()));
  document.getElementById(bar.id)?.remove();
  document.body.append(bar);
}

function register(workers) {
  let wasStored = Boolean(workers.controller);
  workers.addEventListener("controllerchange", () => {
    if (wasStored) offerReload();
    wasStored = true;
  });
  workers.ready.then(() => document.querySelectorAll("[data-offline]").forEach((note) => (note.hidden = false)));
  // A first download that was cut leaves no registration, so each check registers again.
  // A tab may stay open for weeks. Without a network the check fails, which is no fault.
  const script = new URL("../../service-worker.js", import.meta.url);
  const check = () => workers.register(script).then((registration) => registration?.update()).catch(() => {});
  document.addEventListener("visibilitychange", () => document.hidden || check());
  addEventListener("online", check);
  check();
}

if (navigator.serviceWorker) register(navigator.serviceWorker);
