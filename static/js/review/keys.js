// Runs a command when its button is clicked or one of its keys is pressed, and hands it the button's value.
// The template binds them: <button data-command="accept" aria-keyshortcuts="A">.

// The key code of every keystroke that an input method takes; Safari sets no isComposing on the last one.
const INPUT_METHOD = 229;

export function isComposing(event) {
  return event.isComposing || event.keyCode === INPUT_METHOD;
}

function isTyping(event) {
  return (
    isComposing(event) ||
    // A dialog that has just closed can still hold the focus.
    event.target.closest("input:not([type=checkbox], dialog *), textarea, select, [contenteditable]") ||
    document.querySelector("dialog[open]")
  );
}

export function bindCommands(root, commands) {
  const buttons = new Map();
  const run = (button) => commands[button.dataset.command](button.value);
  for (const button of root.querySelectorAll("[data-command]")) {
    button.addEventListener("click", () => run(button));
    for (const key of button.getAttribute("aria-keyshortcuts")?.split(" ") ?? []) {
      buttons.set(key.toLowerCase(), button);
    }
  }
  document.addEventListener("keydown", (event) => {
    if (event.ctrlKey || event.metaKey || event.altKey || isTyping(event)) return;
    const key = event.key.toLowerCase();
    const button = (event.shiftKey && buttons.get(`shift+${key}`)) || buttons.get(key);
    if (!button) return;
    event.preventDefault();
    // A key held down may run through the queue, but never decides it.
    if (!event.repeat || "repeats" in button.dataset) run(button);
  });
}
