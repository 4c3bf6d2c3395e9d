"""The few steps that the journeys need, each waiting for its element."""

from selenium.common import TimeoutException, WebDriverException
from selenium.webdriver.common.by import By
from selenium.webdriver.support.ui import WebDriverWait

ERROR_HOOK = """
{
  const note = (text) => {
    sessionStorage.errors = JSON.stringify([...JSON.parse(sessionStorage.errors ?? "[]"), text]);
  };
  addEventListener("error", (event) => note(`${event.message} (${event.filename})`));
  addEventListener("unhandledrejection", (event) => note(`${event.reason} ${event.reason?.stack}`));
  addEventListener("securitypolicyviolation", (event) => note(`Policy: ${event.blockedURI}`));
  // Under its driver, WebKit hangs while it registers a service worker.
  if (navigator.vendor.startsWith("Apple")) delete Navigator.prototype.serviceWorker;
}
"""
_SHOWS = "const [it, text] = arguments; return it.offsetHeight && it.innerText.includes(text)"
PATIENCE_SECONDS = 30


class Phone:
    def __init__(self, driver, server):
        self.driver, self.server = driver, server

    def open(self, path):
        self.driver.get(self.server.url + path)

    def run(self, script, *arguments):
        return self.driver.execute_script(script, *arguments)

    def until(self, check, what):
        wait = WebDriverWait(self.driver, PATIENCE_SECONDS, 0.1, [WebDriverException])
        try:
            return wait.until(lambda _: check(), what)
        except TimeoutException as error:
            error.add_note(self.run("return location + document.body.innerText.slice(0, 1500)"))
            raise

    def wait_for(self, expression):
        script = f"return document.readyState === 'complete' && ({expression})"
        return self.until(lambda: self.run(script), expression)

    def arrive_at(self, path_end):
        self.wait_for(f"location.pathname.endsWith({path_end!r})")

    def _shown(self, selector, text):
        found = self.driver.find_elements(By.CSS_SELECTOR, selector)
        return next((each for each in found if self.run(_SHOWS, each, text)), None)

    def see(self, selector, text=""):
        return self.until(lambda: self._shown(selector, text), f"{selector} {text}")

    def tap(self, selector, text=""):
        def tapped():
            if target := self._shown(selector, text):
                self.run(
                    "arguments[0].scrollIntoView({block: 'center', behavior: 'instant'})", target
                )
                target.click()
            return target

        self.wait_for("true")
        self.until(tapped, f"{selector} {text}")

    def back(self, path_end):
        self.run("history.back()")
        self.arrive_at(path_end)

    def choose_file(self, selector, name, kind, data):
        self.run(
            """const [selector, name, type, bytes] = arguments;
            const [input, chosen] = [document.querySelector(selector), new DataTransfer()];
            chosen.items.add(new File([new Uint8Array(bytes)], name, { type }));
            input.files = chosen.files;
            input.dispatchEvent(new Event("change", { bubbles: true }));""",
            *(selector, name, kind, list(data)),
        )

    def fetch_json(self, path):
        script = "fetch(arguments[0]).then(answer => answer.json()).then(arguments[1])"
        return self.driver.execute_async_script(script, path)

    def take_errors(self):
        return self.run(
            """const errors = JSON.parse(sessionStorage.errors ?? "[]");
            sessionStorage.removeItem("errors");
            return errors;"""
        )
