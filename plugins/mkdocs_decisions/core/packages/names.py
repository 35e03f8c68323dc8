"""What people call a package in prose: `TanStack Query` for `@tanstack/react-query`.

Names are compared as their letters and digits alone. Both sides are spelt in a few ways, and one must agree.
"""

from __future__ import annotations

import re
from collections.abc import Iterator
from typing import NamedTuple

from ..words.folding import squeezed
from .manifests import Dependency


class Refusal(NamedTuple):
    """Something that a record turns down, and that may be a package."""

    spellings: tuple[str, ...]
    name: str
    option: int | None = (
        None  # its place among the record's options; None for a sentence or a rejected record
    )
    ends_a_use: bool = False  # it is a ban, a removal, or the option of keeping what we had
    is_a_ban: bool = False  # so nothing else in its record outweighs it
    proper_names: tuple[str, ...] = ()  # those of its spellings that are no plain words


def _words(text: str) -> frozenset[str]:
    return frozenset(text.split())


# Before or after a product's name, these tell only which language or part of it the package holds.
_PREFIXES = _words("node python py go golang rust ruby php react vue ng ngx django flask apache")
_SUFFIXES = _words(
    "js ts node py python go golang rs rust rb ruby rails php net dotnet java jvm kotlin react vue dom "
    "core client clients sdk driver api cli orm lib io css ui gl web editor bin binary all bom runtime "
    "server framework bundle starter run rest"
)
# The main package of an owner that is named for its product: `@prisma/client`, `laravel/framework`
_MAIN_PARTS = _SUFFIXES | _words(
    "angular svelte next nextjs browser common kit toolkit test renderer material styled components agent"
)
# Frameworks that others are used within. `React state` and `Django ORM` name a feature, and not the whole.
HOSTS = _words(
    "react vue angular svelte next nextjs nuxt astro django flask fastapi rails laravel symfony spring "
    "springboot quarkus express fastify hono nestjs blazor apollo vite webpack"
)
_PROTOCOLS = _words("graphql grpc swagger websocket websockets")  # that a part of any product may speak
_SHORTEST_FAMILY = 7  # letters. A shorter name is often a plain word, or a tool that others imitate.
_FORGES = ("github.com", "gitlab.com", "bitbucket.org", "codeberg.org")
_MAKERS = r"(?:amazon|aws|apache|eclipse|google|hashicorp|jetpack|microsoft)\s+"
# An option called so is an idea, a format or a platform, and the package of that name has other uses.
_NO_PRODUCT = _MAIN_PARTS - _words("react vue angular svelte next nextjs rails") | _words(
    "json yaml toml xml csv ini html markdown md sql http https rest rpc tcp ssh tls url uuid ulid base64 "
    "zip pdf svg png regex hash sha2 semver typescript javascript bash shell wasm npm yarn pnpm pip cargo "
    "maven gradle make git github gitlab docker kubernetes k8s linux windows android ios aws azure google "
    "microsoft system apache cloudflare vercel netlify heroku slack env dotenv config configuration "
    "settings cookie cookies session sessions token tokens auth oauth security crypto event events stream "
    "streams queue cache caching memory inmemory storage localstorage file files filesystem fs path "
    "database db data store state context signals hooks router routing form forms table tables chart charts "
    "graph grid canvas image images icons select modal email mail sms polling webhook webhooks cron "
    "scheduler async sync thread threads process worker workers batch retry proxy gateway middleware plugin "
    "plugins module modules extensions package library monolith monorepo microservices serverless native "
    "custom manual none nothing hybrid local static global standard simple base log logs logging metrics "
    "tracing validation schema template templates mock mocks testing docs wiki search time date fetch "
    "result errors exceptions types utils tools app admin build script scripts console text i18n jdbc "
    "nodejs csharp query queries openapi jsonschema compute workflow coverage check model models prompts "
    "camelcase snakecase"
)
# Products whose packages go by other names, as a pattern for the whole of a package's name
_KNOWN_AS = {
    "postgresql postgres": r"pg|postgres|psycopg2?(-binary)?|asyncpg|tokio-postgres|npgsql(\..*)?"
    r"|.*/(jackc/pgx|lib/pq)",
    "mysql mariadb": r"mysql2|pymysql|mysqlclient|(.*:)?mysql-?connector.*|mysql\.data",
    "sqlite": r"(better-|.*/go-)?sqlite3|aiosqlite|rusqlite|.*:sqlite-jdbc|microsoft\.\w+\.sqlite",
    "sqlserver mssql": r"mssql|.*:mssql-jdbc|microsoft\.(data\.sqlclient|entityframeworkcore\.sqlserver)",
    "mongodb mongo": r"mongo|mongoose|mongoid|pymongo|motor",
    "redis": r"ioredis|aioredis|.*:(jedis|lettuce-core)|predis/predis",
    "kafka": r"(aio|rd|confluent-|.*:spring-)kafka|.*/sarama",
    "rabbitmq": r"amqplib|(aio-)?pika|lapin|bunny|.*/amqp091-go|.*:(amqp-client|spring-boot-starter-amqp)",
    "grpc": r"grpcio|tonic",
    "materialui": r"@mui/material",
    "reactflow": r"@xyflow/react",
    "createreactapp cra": r"react-scripts",
    "antdesign": r"antd",
    "rtk rtkquery": r"@reduxjs/toolkit",
    "efcore entityframework": r"microsoft\.entityframeworkcore(\..*)?",
    "drf": r"djangorestframework",
    "beautifulsoup": r"beautifulsoup4|bs4",
    "authjs": r"next-auth|@auth/core",
    "jsonnet": r"newtonsoft\.json",
}


def spellings_of_name(name: str) -> set[str]:
    """Returns the ways to spell a name from a record: `Apache Kafka 3` is also `kafka`."""
    unversioned = re.sub(r"[\s@]+v?\d[\d.x+]*$", "", name)
    names = {name, unversioned, re.sub(f"^{_MAKERS}", "", unversioned)}
    names.add(re.sub(r"(?:[. ]?js|\.io|\.rs|\.net| css| ui)$", "", unversioned))
    return _telling(set(map(squeezed, names)))


def own_spellings(package: Dependency) -> set[str]:
    """Returns the names of a package itself. Type stubs are no use of what they describe, and have none."""
    ecosystem, name = package.key
    if name.startswith(("@types/", "types-")):
        return set()
    owner, own_name = _parted(ecosystem, name)
    parts, owners = _parts(own_name), _cores(_parts(re.sub(r"(?<=\w{3})js$", "-js", owner)))
    cores = _cores(parts)
    found = {squeezed(name), *(prefix + core for prefix in owners for core in cores)}
    if owner and (_MAIN_PARTS.union(_parts(owner)).issuperset(parts) or owner.endswith("-ui")):
        found |= owners.union(set(parts) & set(_parts(owner)))  # `@tiptap/react` is Tiptap, and not React
    elif name.startswith("@"):  # `@sinclair/typebox` is TypeBox, but `@testing-library/jest-dom` is not Jest
        found |= {squeezed(own_name.removeprefix("client-"))} - _PROTOCOLS
    else:
        found |= cores
    return _telling(found | {re.sub(r"(?<=...)(?:js|css|io)$", "", spelling) for spelling in found})


def spellings_of(package: Dependency) -> set[str]:
    """Returns those, and the names of what it is a part or a driver of: `MongoDB` for `mongoose`."""
    ecosystem, name = package.key
    found = own_spellings(package) | set(_families(ecosystem, name))
    for products, pattern in _KNOWN_AS.items():
        if re.fullmatch(pattern, name) or not found.isdisjoint(products.split()):
            found.update(products.split())
    return _telling(found)


def _parts(name: str) -> list[str]:
    return re.findall(r"[^\W_]+", name)


def _telling(spellings: set[str]) -> set[str]:
    return {spelling for spelling in spellings - _NO_PRODUCT if len(spelling) > 1 and not spelling.isdigit()}


def _parted(ecosystem: str, name: str) -> tuple[str, str]:
    """Parts a package's owner from its own name: an npm scope, a Maven group's end, a Go module's account."""
    if ecosystem == "maven":
        group, _, artifact = name.rpartition(":")
        artifact = artifact if group else artifact.rpartition(".")[2]  # a Gradle plugin's id
        return group.rpartition(".")[2], re.sub(
            r"_(?:[23][\d.]*|\$.*)$", "", artifact
        )  # less Scala's version
    if ecosystem == "go":
        host, *steps = name.split("/")
        is_a_forge = host in _FORGES
        steps = steps if is_a_forge else [*host.split(".")[-2:-1], *steps]
        return "".join(steps[:1]), "/".join(steps[1:])
    owner, _, own_name = name.rpartition("/")
    return owner.lstrip("@"), own_name


def _cores(parts: list[str]) -> set[str]:
    """Returns a name with and without each affix: `reactrouterdom`, `reactrouter` and `router`."""
    found = set()
    while parts:
        found.add("".join(parts))
        if len(parts) > 1 and parts[0] in _PREFIXES:
            found.add("".join(parts[1:]))
        parts = parts[:-1] if parts[-1] in _SUFFIXES and parts[-2:-1] != ["plugin"] else []
    return found


def _families(ecosystem: str, name: str) -> Iterator[str]:
    """Yields the product that a package is one part of, where its ecosystem's names tell that."""
    if ecosystem == "nuget":  # `Serilog.AspNetCore`, `StackExchange.Redis`
        first, *rest = name.split(".")
        yield from map(
            squeezed, [first, *rest] if len(rest) == 1 and rest[0] not in {"aspnetcore", *HOSTS} else [first]
        )
    elif ecosystem == "maven":  # `com.fasterxml.jackson.core:jackson-databind`
        group, _, artifact = name.rpartition(":")
        first = artifact.partition("-")[0]
        if first in re.sub(r"framework|db\b", "", group).split("."):
            yield first
        if group.startswith("androidx."):
            yield group.split(".")[1]
        if starter := re.fullmatch(r"spring-boot-starter-?(.*)", artifact):
            part = squeezed(starter[1])
            yield from ("springboot", f"spring{part}", part, part.removeprefix("data"))
        elif group.startswith("org.springframework."):
            yield f"spring{group.split('.')[2]}"


def family_of(package: Dependency) -> set[str]:
    """Returns the product, if any, that a name opens with: that of `@mantine/hooks` or `prosemirror-view`.

    It may be a plain word, so it tells only where a record writes it as a proper name.
    """
    ecosystem, name = package.key
    if ecosystem in ("nuget", "maven") or name.startswith(("@types/", "types-")):
        return set()
    owner, own_name = _parted(ecosystem, name)
    is_an_account = ecosystem == "go" and name.startswith(_FORGES)  # which may hold unrelated things
    family = "".join(_parts(own_name)[:1]) if is_an_account or not owner else squeezed(owner)
    return _telling({family} - HOSTS - _PROTOCOLS) if len(family) >= _SHORTEST_FAMILY else set()
