// The forms work without this. It adds keys and sharing, plays without reloads, and outlasts a lost connection.
"use strict";

const LONGEST_WAIT = 5000; // milliseconds between two tries
const NEXT_DIGIT = 600; // for which "1" may still become "10"
const $ = (selector, within = document) => within.querySelector(selector);
const $$ = (selector) => [...document.querySelectorAll(selector)];
const hasKeyboard = matchMedia("(hover: hover)").matches;
let busy = false;
let keysOn = true;
let typed = "";
let typing;

try {
  keysOn = localStorage.getItem("keys") !== "off";
} catch {} // storage may be switched off

function prepare() {
  $$("[data-copied], .switch").forEach((element) => (element.hidden = false));
  if ($("#keys")) $("#keys").checked = keysOn;
  document.documentElement.classList.toggle("keys", keysOn && !$("main textarea"));
}

// The server plays the same post only once, so it is safe to send until it is answered.
async function post(url, body) {
  for (let wait = 300; ; wait = Math.min(2 * wait, LONGEST_WAIT)) {
    try {
      const signal = AbortSignal.timeout?.(60000);
      const response = await fetch(url, { method: "POST", body, signal, headers: { "X-Script": "1" } });
      const page = new DOMParser().parseFromString(await response.text(), "text/html");
      if (response.status < 502 && response.status !== 429) return [response, page];
      $("#trouble").textContent = $(".bubble", page)?.textContent ?? $("#page").dataset.offline;
    } catch {
      $("#trouble").textContent = $("#page").dataset.offline;
    }
    await new Promise((resolve) => setTimeout(resolve, wait));
  }
}

function show(page) {
  const story = $(".story")?.textContent;
  const key = document.activeElement.dataset.key;
  const scrolled = $(".story")?.scrollTop;
  document.documentElement.lang = page.documentElement.lang;
  $("#page").replaceWith($("#page", page));
  prepare();
  const { url, leave } = $("#page").dataset;
  if (url && url !== location.pathname + location.search) history.replaceState(history.state, "", url);
  if (!history.state) history.pushState("playing", ""); // so that one slip on Back does not leave the game
  if (leave) location.assign(leave);
  if (story && $(".story")?.textContent === story) $(".story").scrollTop = scrolled;
  const news = $$("[data-say]").map((element) => element.textContent).filter((text) => text !== story);
  $("#announcer").textContent = news.join("\n");
  const same = $$("main .move[data-key]").find((button) => button.dataset.key === key);
  const box = hasKeyboard && $("main .papers + .box textarea");
  (box || same || $("main")).focus({ preventScroll: true });
  scrollTo(0, 0);
}

document.addEventListener("submit", async (event) => {
  event.preventDefault();
  if (busy) return;
  busy = true;
  const { target: form, submitter } = event;
  const body = new URLSearchParams(new FormData(form));
  if (submitter?.name) body.set(submitter.name, submitter.value);
  submitter?.classList.add("pressed");
  $("#page").setAttribute("aria-busy", "true");
  const [response, page] = await post(form.action, body);
  $("#trouble").textContent = "";
  if (!response.ok && body.get("text")) { // the page stays, and so do their words
    $("#trouble").textContent = $(".bubble", page)?.textContent ?? response.statusText;
    $("#page").removeAttribute("aria-busy");
    submitter?.classList.remove("pressed");
  } else if ($("#page", page)) show(page);
  else location.reload();
  busy = false;
});

document.addEventListener("click", async (event) => {
  const button = event.target.closest("button");
  if (!event.target.closest("nav")) $("nav details")?.removeAttribute("open");
  // The second half of a double click would land on the next question, unread.
  if (button && event.detail > 1) event.preventDefault();
  else if (button?.dataset.copied) {
    const shared = $("[data-shared]", button.parentElement);
    const text = shared.textContent;
    getSelection().selectAllChildren(shared); // all that can be done without TLS
    if (navigator.share && !hasKeyboard) await navigator.share({ text }).catch(() => {});
    else await navigator.clipboard?.writeText(text).then(() => {
      button.textContent = $("#announcer").textContent = button.dataset.copied;
    }, () => {});
  }
});

document.addEventListener("change", ({ target }) => {
  if (target.id !== "keys") return;
  keysOn = target.checked;
  prepare();
  localStorage.setItem("keys", keysOn ? "on" : "off");
});

document.addEventListener("keydown", (event) => {
  const { key, target } = event;
  if (key === "Escape") $("nav details")?.removeAttribute("open");
  if (event.repeat && target.matches("button")) event.preventDefault();
  if (target.matches("textarea")) {
    if (key === "Enter" && hasKeyboard && !event.shiftKey && !event.isComposing) {
      event.preventDefault();
      if (target.value.trim()) $("button", target.form).click();
    }
    return;
  }
  const shortcut = (event.ctrlKey || event.altKey || event.metaKey) && !event.getModifierState("AltGraph");
  if (shortcut || event.repeat || busy || !$("html.keys") || $("nav [open]")) return;
  const buttons = $$("main [data-key]");
  const starting = (keys) => buttons.filter((button) => button.dataset.key.startsWith(keys));
  // A Czech keyboard has letters on its row of digits.
  const digit = !event.shiftKey && /^Digit(\d)$/.exec(event.code)?.[1];
  const keys = [typed + (digit || key), typed + key].find((one) => starting(one).length);
  if (!keys) return;
  event.preventDefault();
  clearTimeout(typing);
  const press = () => {
    typed = "";
    buttons.find((button) => button.dataset.key === keys)?.click();
  };
  typed = keys;
  if (starting(keys).some((button) => button.dataset.key !== keys)) typing = setTimeout(press, NEXT_DIGIT);
  else press();
});

addEventListener("pageshow", ({ persisted }) => persisted && location.reload());
prepare();
