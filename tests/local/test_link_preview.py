"""A link's preview names the link itself, room and all, both locally and on CloudFront."""

import html
import json
import re
import subprocess
from urllib.request import ProxyHandler, build_opener

import pytest

from satti_local.template import Template

WHATSAPP = "WhatsApp/2.23.20.0 A"


def tags(page):
    found = re.findall(r'<meta property="og:([\w:]+)" content="([^"]*)"', page)
    return {name: html.unescape(content) for name, content in found}


def local(server, path):
    return tags(build_opener(ProxyHandler({})).open(server.url + path).read().decode())


def at_the_edge(agent, uri="/", **query):
    """What the stack's function returns: a page of its own, or the request for the bucket."""
    code = Template().resources("AWS::CloudFront::Function")["LinkPreview"]["FunctionCode"]
    headers = {"host": {"value": "satti.test"}} | ({"user-agent": {"value": agent}} if agent else {})
    fields = {name: {"value": value} for name, value in query.items()}
    event = json.dumps({"request": {"uri": uri, "headers": headers, "querystring": fields}})
    script = f"{code}; console.log(JSON.stringify(handler({event})))"
    return json.loads(subprocess.check_output(["node", "-e", script]))


@pytest.mark.parametrize("query", [{}, {"room": "K7M2QX9A"}, {"tv": "K7M2QX9A"}])
def test_both_servers_give_the_same_preview_and_it_keeps_the_room(server, query):
    path = "/" + "".join(f"?{name}={value}" for name, value in query.items())
    here = local(server, path)
    assert here["url"] == server.url + path
    moved = {name: content.replace(server.url, "https://satti.test") for name, content in here.items()}
    assert tags(at_the_edge(WHATSAPP, **query)["body"]) == moved


def test_the_preview_names_the_game_and_has_a_picture(server):
    preview = local(server, "/?room=K7M2QX9A")
    assert "Badam Satti" in preview["title"]
    assert preview["image"].startswith(server.url)
    with build_opener(ProxyHandler({})).open(preview["image"]) as picture:
        assert picture.headers["Content-Type"] == "image/jpeg"


def test_an_address_cannot_put_markup_in_a_preview(server):
    assert local(server, '/?room="><b>')["url"] == f'{server.url}/?room="><b>'
    assert "<b>" not in at_the_edge(WHATSAPP, room='"><b>')["body"]


@pytest.mark.parametrize(
    ("agent", "uri"),
    [("Mozilla/5.0 (Linux; Android 14; wv) WhatsApp/2.25", "/"), (None, "/"), (WHATSAPP, "/preview.jpg")],
)
def test_people_and_pictures_go_on_to_the_bucket(agent, uri):
    assert at_the_edge(agent, uri)["uri"] == uri
