"""The site on a real host: stock nginx, a download that fails, and a deploy under an open page."""

import os
import re
import shutil
import socket
import subprocess
import time
from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.browser.lab import PATIENCE_MS
from tests.browser.site import SUB_PATH, QuietHandler, Site, serving
from tests.browser.web.test_ahead import press, save_data

# Its own list of types, but for .wasm, which older releases lack.
NGINX = """daemon off; master_process off; pid nginx.pid; events {}
http {
    include "%(types)s"; default_type application/octet-stream; access_log off;
    client_body_temp_path t; proxy_temp_path t; fastcgi_temp_path t; uwsgi_temp_path t;
    scgi_temp_path t;
    server { listen 127.0.0.1:%(port)d; root "%(root)s"; location ~ \\.wasm$ { types {} } }
}"""


@pytest.fixture
def on_nginx(site, browser, tmp_path):
    if not (nginx := shutil.which("nginx") or shutil.which("nginx", path="/usr/sbin")):
        (pytest.fail if os.environ.get("CI") else pytest.skip)("nginx is not installed.")
    built = subprocess.run([nginx, "-V"], capture_output=True, text=True, check=True).stderr
    types = Path(re.search(r"--conf-path=(\S+)", built)[1]).with_name("mime.types")
    with socket.create_server(("127.0.0.1", 0)) as free:
        port = free.getsockname()[1]
    root = site.folder.parents[1]
    (tmp_path / "nginx.conf").write_text(NGINX % {"types": types, "port": port, "root": root})
    with subprocess.Popen([nginx, "-p", tmp_path, "-c", "nginx.conf", "-e", "stderr"]) as server:
        while not (tmp_path / "nginx.pid").exists():
            assert server.poll() is None
            time.sleep(0.05)
        yield Site(browser, f"http://127.0.0.1:{port}/{SUB_PATH}/", root)
        server.terminate()


def test_python_starts_on_nginx_when_a_failed_download_is_tried_again(on_nginx):
    types = {}

    def prepare(context):
        context.route("**/*.wasm", lambda route: route.abort(), times=1)
        context.on("response", lambda r: types.update({r.url[-4:]: r.headers["content-type"]}))

    reader = on_nginx.open("embed/KMeansStepper.html", prepare=prepare)
    expect(reader.page.locator(".waking")).to_contain_text("could not start", timeout=PATIENCE_MS)
    press(reader.widget(awake=False), "Next")
    reader.page.get_by_role("button", name="Try again").click()
    expect(reader.widget().press("Next").caption).to_contain_text("89 → 52.97")
    assert types["wasm"] == "application/octet-stream"
    reader.page.context.close()


def test_an_old_page_and_an_open_tab_recover_from_a_deploy(site, browser):
    built = next(site.folder.glob("live-*")).name

    class Deploying(QuietHandler):
        """One build under changing names. Like GitHub Pages, it lets a browser keep the pages."""

        live = "live-first"

        def do_GET(self):
            if not self.path.endswith(".html"):
                self.path = self.path.replace(self.live, built)
                return super().do_GET()
            page = Path(self.translate_path(self.path)).read_bytes()
            self.send_response(200)
            self.send_header("Cache-Control", "max-age=600")
            self.send_header("Content-Type", "text/html")
            self.end_headers()
            return self.wfile.write(page.replace(built.encode(), self.live.encode()))

    with serving(site.folder.parents[1], Deploying) as address:
        host = Site(browser, address, site.folder.parents[1])
        old = host.open("credits.html", prepare=save_data, service_workers="block")
        old.page.evaluate("fetch('embed/KMeansStepper.html').then(got => got.text())")
        Deploying.live = "live-second"
        old.page.evaluate("location.href = 'embed/KMeansStepper.html'")
        expect(old.page.locator(".live[data-drawn]")).to_be_visible(timeout=PATIENCE_MS)
        widget = old.widget(awake=False)
        for name in ("Next", "Next"):
            press(widget, name)

        Deploying.live = "live-third"
        widget.root.get_by_role("button", name="More").click()
        widget.root.get_by_role("button", name="Copy code").click()
        expect(old.page.locator("script[src*=live-third]")).to_be_attached(timeout=PATIENCE_MS)
        expect(widget.caption).to_contain_text("89 → 52.97")
        old.page.context.close()
