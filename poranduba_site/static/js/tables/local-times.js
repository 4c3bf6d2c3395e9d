// The server writes times in one zone, and Brazil alone has four.

const clock = new Intl.DateTimeFormat("pt-BR", { hour: "2-digit", minute: "2-digit" });

function showLocalTimes() {
  for (const time of document.querySelectorAll(".table-log time")) {
    time.textContent = clock.format(new Date(time.dateTime));
  }
}

document.addEventListener("table:render", showLocalTimes);
showLocalTimes();
