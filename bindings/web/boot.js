// Offers a reload if the page cannot start. It imports nothing, so it runs when other scripts fail.

addEventListener("click", (event) => {
  if (event.target !== document.getElementById("reload")) return;
  // Following the link itself would drop the part of the address after "#".
  event.preventDefault();
  location.reload();
});

addEventListener(
  "error",
  (event) => {
    if (event.target instanceof HTMLScriptElement)
      document.getElementById("reload")?.classList.add("now");
  },
  true,
);
