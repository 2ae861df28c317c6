"""A running `ladder serve`, for the tests of the server and of the page."""

import contextlib
import http.client
import json
import signal
import subprocess
from urllib.parse import urlencode, urlsplit


class Server:
    def __init__(self, process):
        self.process = process
        self.url = process.stdout.readline().strip()
        assert self.url.startswith("http://127.0.0.1:"), process.stderr.read()
        self.port = urlsplit(self.url).port

    def request(self, target, method="GET", **options):
        """The response, with its bytes as `body`."""
        connection = http.client.HTTPConnection("127.0.0.1", self.port, timeout=60)
        with contextlib.closing(connection):
            connection.request(method, target, **options)
            response = connection.getresponse()
            response.body = response.read()
        return response

    def json(self, target, parameters=None, status=200, **options):
        """The JSON at an address, after checking the status."""
        if parameters:
            target += "?" + urlencode(parameters, doseq=True)
        response = self.request(target, **options)
        assert response.status == status, response.body
        assert response.getheader("Content-Type").startswith("application/json")
        return json.loads(response.body)


@contextlib.contextmanager
def serving(ladder, *args):
    """Serves on a free port, and checks afterwards that Ctrl-C stops it cleanly."""
    command = [ladder.path, "serve", "--port", "0", *map(str, args)]
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "text": True}
    with subprocess.Popen(command, **pipes) as process:
        try:
            yield Server(process)
            process.send_signal(signal.SIGINT)
            assert process.wait(timeout=60) == 0, process.stderr.read()
        finally:
            process.kill()
