"""How `sync` fetches: addresses, compression, redirects and certificates, against servers of our own."""

import datetime
import gzip
import http.server
import ipaddress
import json
import socket
import ssl
import threading
from contextlib import contextmanager, suppress
from urllib.parse import parse_qs, unquote, urlsplit

import pytest
from cryptography import x509
from cryptography.hazmat.primitives import hashes, serialization
from cryptography.hazmat.primitives.asymmetric import ec

from mkdocs_decisions.core import limits
from mkdocs_decisions.project.writing.downloading import download
from support import adr

ENTRY = {"id": "0001", "title": "Één", "status": "accepted", "in_force": True, "url": "adr/1/"}
INDEX = json.dumps({"schema": "decisions/v1", "records": [ENTRY]}, indent=2).encode()
CERTIFICATE_SETTINGS = ("REQUESTS_CA_BUNDLE", "CURL_CA_BUNDLE", "SSL_CERT_FILE")
NO_SETTINGS = dict.fromkeys(CERTIFICATE_SETTINGS, "")


class Handler(http.server.BaseHTTPRequestHandler):
    """`?to=URL` redirects, with a body that never ends. Any other answer is packed."""

    def do_GET(self):
        path, query = urlsplit(self.path)[2:4]
        self.server.asked.append((unquote(path), self.headers["Authorization"]))
        target = parse_qs(query).get("to")
        self.send_response(301 if target else 404 if path == "/gone" else 200)
        self.send_header(*(("Location", target[0]) if target else ("Content-Encoding", "gzip")))
        self.end_headers()
        with suppress(OSError):
            while target:
                self.wfile.write(b" " * 1024)
            body = b" " * (4 * limits.INDEX_BYTES) if path == "/bomb" else INDEX
            self.wfile.write(b"not gzip" if path == "/garbled" else gzip.compress(body, 1))

    def log_message(self, *_):
        pass


@contextmanager
def serving(context=None):
    with http.server.ThreadingHTTPServer(("127.0.0.1", 0), Handler) as running:
        if context:
            running.socket = context.wrap_socket(running.socket, server_side=True)
        running.url, running.asked = f"http{'s' * bool(context)}://127.0.0.1:{running.server_port}", []
        threading.Thread(target=running.serve_forever, args=[0.02], daemon=True).start()
        yield running
        running.shutdown()


@pytest.fixture
def server():
    with serving() as running:
        yield running


@pytest.fixture
def secure(tmp_path):
    """A server whose certificate, in the file `certificate`, nobody trusts yet."""
    key, now = ec.generate_private_key(ec.SECP256R1()), datetime.datetime.now(datetime.UTC)
    name, day = x509.Name.from_rfc4514_string("CN=test"), datetime.timedelta(days=1)
    address = x509.SubjectAlternativeName([x509.IPAddress(ipaddress.ip_address("127.0.0.1"))])
    builder = x509.CertificateBuilder(name, name, key.public_key(), 1, now - day, now + day)
    certificate = builder.add_extension(address, critical=False).sign(key, hashes.SHA256())
    pem, file = serialization.Encoding.PEM, tmp_path / "server.pem"
    private = key.private_bytes(pem, serialization.PrivateFormat.PKCS8, serialization.NoEncryption())
    file.write_bytes(private + certificate.public_bytes(pem))
    context = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
    context.load_cert_chain(file)
    with serving(context) as running:
        running.certificate = str(file)
        yield running


def importing(repo, url):
    settings = {"imports": [{"name": "org", "path": "org.json", "url": url}]}
    return repo.write({".decisions.yml": json.dumps(settings), "adr/0001-a.md": adr("A")})


def test_an_address_in_any_script_and_a_packed_answer(repo, server):
    importing(repo, f"{server.url}/решения/a b/décisions.json").json("sync")
    assert server.asked == [("/решения/a b/décisions.json", None)]
    assert repo.text("org.json") == INDEX.decode()
    assert unquote(repo.load().show("org:0001").url) == f"{server.url}/решения/a b/adr/1/"


def test_the_limit_is_on_the_unpacked_size(repo, server):
    assert "over 50 MB" in importing(repo, f"{server.url}/bomb").error("sync")["message"]
    assert len(download(f"{server.url}/bomb", 60).data) < limits.INDEX_BYTES * 1.01


def test_links_start_from_where_a_redirect_ended(repo, server):
    importing(repo, f"{server.url}/old/index.json?to=/new/v2/index.json%3Fsigned=secret").json("sync")
    record = repo.load().show("org:0001")
    assert (record.url, record.title) == (f"{server.url}/new/v2/adr/1/", "Één")
    assert "secret" not in repo.text("org.json") and repo.json("sync")["changed"] == []


def test_a_copy_that_git_gave_other_line_ends_is_up_to_date(repo, server):
    importing(repo, f"{server.url}/index.json").write({"org.json": INDEX.replace(b"\n", b"\r\n")})
    assert repo.json("sync")["changed"] == []


@pytest.mark.parametrize("setting", CERTIFICATE_SETTINGS)
def test_a_certificate_that_a_setting_names_is_trusted(repo, secure, setting):
    importing(repo, f"{secure.url}/index.json")
    assert repo.json("sync", env=NO_SETTINGS | {setting: secure.certificate})["changed"] == ["org.json"]


def test_no_other_certificate_is_and_no_redirect_leaves_https(repo, secure, server):
    importing(repo, f"{secure.url}/index.json?to={server.url}/index.json")
    assert "certificate verify failed" in repo.error("sync", env=NO_SETTINGS)["message"]
    assert "do not follow" in repo.error("sync", env={"SSL_CERT_FILE": secure.certificate})["message"]
    assert server.asked == []


def test_a_netrc_file_is_not_sent(repo, server):
    importing(repo, f"{server.url}/a?to=/b").write({"netrc": "default login me password secret\n"})
    repo.json("sync", env={"NETRC": str(repo.root / "netrc")})
    assert server.asked == [("/a", None), ("/b", None)]


def test_a_failure_gives_its_cause_and_not_the_query(repo, server):
    with socket.socket() as unheard:
        unheard.bind(("127.0.0.1", 0))
        causes = {
            f"http://127.0.0.1:{unheard.getsockname()[1]}/a": "refused",
            f"{server.url}/gone": "404",
            f"{server.url}/garbled": "decompressing",
            "http://[/a": "[/a",
        }
        for url, cause in causes.items():
            error = importing(repo, f"{url}?token=secret").error("sync")
            assert error["code"] == "sync-failed" and cause in error["message"] and "secret" not in str(error)
