"""What each format of manifest declares, and at which line."""

import json

import pytest
from hypothesis import given
from hypothesis import strategies as st

from mkdocs_decisions.core.packages.manifests import (
    Dependency,
    declared_in,
    dependencies,
    is_manifest,
    is_named,
)

# For each path: a text, and each package with its line.
MANIFESTS = {
    "web/package.json": (
        """{"name": "shop", "scripts": {"jest": "jest"}, "description": "a \\"moment\\"",
"overrides": {"left-pad": "1"}, "dependencies": {
"@mui/material": "5",
"old": "npm:moment@2", "ui": "workspace:*", "kit": "file:../kit"},
"devDependencies": {
"jest": "29"}}""",
        {"@mui/material": 3, "moment": 4, "jest": 6},
    ),
    "pyproject.toml": (
        """[project]
name = "shop"
description = '''
"celery" # "
'''
dependencies = [  # "django",
  "SQLAlchemy[asyncio]>=2; python_version > '3'",
  'httpx @ https://example.org/httpx.zip', "till",
]
optional-dependencies.all = ["shop[cli]", "click"]
[dependency-groups]
dev = ["pytest", {include-group = "docs"}]
[tool.uv.sources]
till = {workspace = true}
[tool.poetry.dependencies]
python = "^3.11"
3to2 = {version = "1", optional = true}
[tool.other]
limits = [1.5, -inf, 1e5, 0xff, 1979-05-27T07:32:00Z]
[tool.poetry.group.docs.dependencies.sphinx]
version = "7"
""",
        {"SQLAlchemy": 7, "httpx": 8, "click": 10, "pytest": 12, "3to2": 17, "sphinx": 20},
    ),
    "requirements/dev.in": (
        "-r base.in\n# flask\nDjango==5 \\\n  --hash=sha256:0\n-e .\nwheels/a.whl\na-1.whl\n"
        "-e git+https://example.org/a.git#egg=celery\nrich  # for tables\n",
        {"Django": 3, "celery": 8, "rich": 9},
    ),
    "requirements.txt": ("idna==3\n    # via requests\nrequests==2\n    # via -r requirements.in\n", {}),
    "Pipfile": (
        '[packages]\nflask = "*"\n[dev-packages]\n"zope.event" = "*"\n',
        {"flask": 2, "zope.event": 4},
    ),
    "setup.cfg": (
        "[metadata]\nname = shop\n[options]\ninstall_requires =\n  attrs>=1\n  # six\n\n  rich\n"
        "packages = find\n[options.extras_require]\npdf = reportlab\n",
        {"attrs": 5, "rich": 8, "reportlab": 11},
    ),
    "Cargo.toml": (
        """[dependencies]
web = { package = "axum", version = "1" }
serde.workspace = true
serde.features = ["derive"]
till = { path = "../till" }
[target.'cfg(unix)'.dev-dependencies]
nix = "1"
[workspace.dependencies.tokio]
version = "1"
""",
        {"axum": 2, "serde": 3, "nix": 7, "tokio": 8},
    ),
    "go.mod": (
        "module example.org/shop\nrequire gorm.io/gorm v1.0.0\nrequire (\n\tgithub.com/a/echo/v4 v4.0.0\n"
        "\tgithub.com/a/b v1.0.0 // indirect\n\texample.org/till v0.0.0\n)\n"
        "exclude (\n\tgithub.com/a/c v1.0.0\n)\nreplace example.org/till => ../till\n",
        {"gorm.io/gorm": 2, "github.com/a/echo/v4": 4},
    ),
    "pom.xml": (
        """<?xml version="1.0" encoding="ISO-8859-1"?><project xmlns="urn:pom"><groupId>shop</groupId>
<artifactId>web</artifactId><dependencies><dependency><groupId>org.jooq</groupId>
<artifactId>jooq</artifactId>
<exclusions><exclusion><groupId>a</groupId><artifactId>b</artifactId></exclusion></exclusions></dependency>
<!-- <dependency><groupId>a</groupId><artifactId>c</artifactId></dependency> -->
<dependency><groupId>${project.groupId}</groupId><artifactId>till</artifactId></dependency>
</dependencies></project>""",
        {"org.jooq:jooq": 3},
    ),
    "build.gradle": (
        """plugins { id 'io.freefair.lombok' version '8' }
repositories { maven { url 'https://example.org' } } /*
implementation 'a:old:1' */
implementation 'a:one:1',
  "a:two:$version"
testImplementation group: 'b', name: 'three', version: '1' // api 'a:no:1'
api project(':till')
exclude group: 'c', module: 'd'
""",
        {"io.freefair.lombok": 1, "a:one": 4, "a:two": 5, "b:three": 6},
    ),
    "app/build.gradle.kts": (
        'implementation(platform("a:bom:1"))\nksp("a:gen")\napi(group = "b", name = "c")\napi(libs.d)\n',
        {"a:bom": 1, "a:gen": 2, "b:c": 3},
    ),
    "gradle/libs.versions.toml": (
        '[versions]\na = "1"\n[libraries]\na = "g:a:1"\nb = { module = "g:b", version.ref = "a" }\n'
        'c = { name = "c", group = "g" }\n[plugins]\nd = { id = "g.d", version = "1" }\ne = "g.e:1"\n',
        {"g:a": 4, "g:b": 5, "g:c": 6, "g.d": 8, "g.e": 9},
    ),
    "Shop.fsproj": (
        '<Project>\n<PackageReference Include="Dapper" />\n<PackageReference Update="Moq" /></Project>',
        {"Dapper": 2},
    ),
    "Directory.Packages.props": ('<Project>\n<PackageVersion Include="Polly"/></Project>', {"Polly": 2}),
    "packages.config": ('<packages>\n<package id="NLog" version="4" /></packages>', {"NLog": 2}),
    "Gemfile": (
        "gem 'rails'\n# gem 'pry'\n=begin\ngem 'a'\n=end\n  gem(\"rspec\")\ngem 'till', path: '../till'\n",
        {"rails": 1, "rspec": 6},
    ),
    "shop.gemspec": ('s.name = "shop"\ns.add_development_dependency "rake", "~> 13"\n', {"rake": 2}),
    "composer.json": ('{"require": {"php": "8",\n"doctrine/orm": "3"}}', {"doctrine/orm": 2}),
}


@pytest.mark.parametrize("path", MANIFESTS)
@pytest.mark.parametrize(("mark", "line_end"), [("", "\n"), ("\ufeff", "\r\n")])
def test_each_package_stands_at_its_line(path, mark, line_end):
    text, lines = MANIFESTS[path]
    declared = declared_in(path, mark + text.replace("\n", line_end))
    assert [(package.name, package.line) for package in declared.dependencies] == list(lines.items())
    assert not declared.fault


@pytest.mark.parametrize(
    "path", ["package-lock.json", "my-package.json", "Gemfile.lock", "go.sum", "requirements-lock.txt"]
)
def test_a_lock_file_is_no_manifest(path):
    assert not is_manifest(path)


@pytest.mark.parametrize(
    ("path", "text", "fault", "line"),
    [
        ("package.json", '{\n"a": 1\n"b": 2}', "Expecting ',' delimiter", 3),
        ("package.json", "[" * 5000, "it is nested too deeply", 1),
        ("Cargo.toml", "[a]\n<<<<<<< ours\n", "Invalid statement", 2),
        ("pom.xml", "\n<a>\n</b>", "mismatched tag", 3),
        ("pom.xml", '<!DOCTYPE a [\n<!ENTITY b "c">]><a>&b;</a>', "an entity is declared", 2),
        ("setup.cfg", "a = b\n", "it is not made of sections and keys", 1),
    ],
)
def test_a_broken_manifest_says_why(path, text, fault, line):
    assert declared_in(path, text) == ((), (), fault, line)


@pytest.mark.parametrize(
    ("name", "ecosystem", "pattern", "is_meant"),
    [
        ("Flask_Login", "python", "flask.login", True),
        ("lodash.get", "npm", "lodash-get", False),
        ("moment-free", "npm", "moment", False),
        ("@mui/material", "npm", "@mui/*", True),
        ("github.com/a/echo/v4", "go", "a/echo", True),
        ("org.projectlombok:lombok", "maven", "Lombok", True),
    ],
)
def test_a_teams_name_for_a_package(name, ecosystem, pattern, is_meant):
    assert is_named(Dependency(name, 1, ecosystem), pattern) == is_meant


@given(
    st.sampled_from(list(MANIFESTS)), st.integers(0, 400), st.integers(0, 9), st.text("\"'[]{}<>=\\\n#a1 ")
)
def test_a_damaged_manifest_never_raises(path, at, lost, typed):
    text = MANIFESTS[path][0]
    text = text[:at] + typed + text[at + lost :]
    assert all(1 <= package.line <= text.count("\n") + 1 for package in dependencies(path, text))


@given(st.lists(st.text("abc", min_size=1), unique=True), st.text())
def test_no_other_string_moves_a_line(names, noise):
    noise = json.dumps(noise.replace("\x7f", ""), ensure_ascii=False)
    rows = [f'"{name}": {noise}' for name in names]
    as_json = f'{{{noise}: 1, "dependencies": {{\n' + ",\n".join(rows) + "}}"
    as_toml = "[dependencies]\n" + "".join(f"{name} = {noise} # {noise}\n" for name in names)
    for path, text in (("package.json", as_json), ("Cargo.toml", as_toml)):
        found = [(package.line, package.name) for package in dependencies(path, text)]
        assert found == list(enumerate(names, 2))
