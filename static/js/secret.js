// Copying a link or token that is shown once. Without HTTPS there is no clipboard, so it is selected too.
const field = document.getElementById("secret");
const button = document.querySelector("[data-copied]");

field.select();
button.hidden = !navigator.clipboard;
button.addEventListener("click", async () => {
  await navigator.clipboard.writeText(field.value);
  button.textContent = button.dataset.copied;
});
