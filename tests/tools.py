"""Programs that only the tests use. Set-up runs this file, so that they work offline after it."""

import os
import sys

from bayes_notes import InputError
from bayes_notes.site import npm, toolchain

_AXE = (
    "4.14.1",
    "FHfa+lmNjQZfJz1q8wKqIDwC6DExcHt/pkjNQb09a3NPjCKg2rhu5qb2S4r76ASyFNNtuFooJpZe37OgudVGtQ==",
)


def firefox():
    libraries = ["gtk3", "alsa-lib", "dbus"] if sys.platform == "linux" else []
    return toolchain.installed("firefox", ["firefox", "geckodriver", *libraries])


def start_firefox():
    from selenium import webdriver

    prefix = firefox()
    options = webdriver.FirefoxOptions()
    options.add_argument("-headless")
    options.set_preference("network.prefetch-next", False)  # Or it loads the next chapter too.
    options.binary_location = str(prefix / "bin/FirefoxApp/firefox")
    environment = {**os.environ, "LD_LIBRARY_PATH": str(prefix / "lib")}
    service = webdriver.FirefoxService(str(prefix / "bin/geckodriver"), env=environment)
    return webdriver.Firefox(options, service)


def axe():
    return npm.package("axe-core", _AXE) / "axe.min.js"


def actionlint():
    return toolchain.installed("actionlint", ["actionlint"]) / "bin/actionlint"


def citation_schema():
    """The schema of the Citation File Format, from the package of its own validator."""
    prefix = toolchain.installed("cffconvert", ["cffconvert>=2"])
    return next(prefix.glob("**/cffconvert/schemas/1.2.0/schema.json"))


if __name__ == "__main__":
    try:
        for tool in (firefox, axe, actionlint, citation_schema):
            tool()
    except InputError as error:
        sys.exit(str(error))
