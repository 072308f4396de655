// Runs a command when its button is clicked or one of its keys is pressed.
// The template binds them: <button data-command="accept" aria-keyshortcuts="a">.

// The key code of every keystroke that an input method takes; Safari sets no isComposing on the last one.
const INPUT_METHOD = 229;

function isTyping(event) {
  return (
    event.isComposing ||
    event.keyCode === INPUT_METHOD ||
    event.target.closest("input, textarea, select, [contenteditable]") ||
    document.querySelector("dialog[open]")
  );
}

export function bindCommands(root, commands) {
  const buttons = new Map();
  for (const button of root.querySelectorAll("[data-command]")) {
    button.addEventListener("click", () => commands[button.dataset.command]());
    for (const key of button.getAttribute("aria-keyshortcuts")?.split(" ") ?? []) {
      buttons.set(key.toLowerCase(), button);
    }
  }
  document.addEventListener("keydown", (event) => {
    if (event.ctrlKey || event.metaKey || event.altKey || isTyping(event)) return;
    const button = buttons.get(event.key.toLowerCase());
    if (!button) return;
    event.preventDefault();
    // A key held down may run through the queue, but never decides it.
    if (!event.repeat || "repeats" in button.dataset) commands[button.dataset.command]();
  });
}
