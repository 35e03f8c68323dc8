"""`ruled-out-dependency`, and `affects` of the type `package`."""

import json

import pytest

from mkdocs_decisions.core.queries.dependencies import ruled_out_dependencies
from support import adr, read_log

A, B = "adr/0001-a.md", "adr/0002-b.md"
MANIFESTS = {
    "npm": ("package.json", '{"dependencies": {"NAME": "1"}}'),
    "python": ("requirements.txt", "NAME"),
    "cargo": ("Cargo.toml", '[dependencies]\nNAME = "1"'),
    "go": ("go.mod", "require NAME v1.0.0"),
    "maven": ("build.gradle", "api 'NAME:1'"),
    "nuget": ("a.csproj", '<Project><PackageReference Include="NAME"/></Project>'),
    "bundler": ("Gemfile", "gem 'NAME'"),
    "composer": ("composer.json", '{"require": {"NAME": "1"}}'),
}


def rejecting(option, decision="We write it ourselves.", status="accepted", **fields):
    body = f"{decision}\n\n## Alternatives considered\n\n### {option}\n\nRejected: it is too heavy.\n"
    return adr("Stay small", status, body, **fields)


def findings(records, package="npm redux", folder=""):
    ecosystem, name = package.split()
    path, text = MANIFESTS[ecosystem]
    library = read_log({f"000{at}-a.md": record for at, record in enumerate(records, 1)})
    return ruled_out_dependencies(library, folder + path, "", text.replace("NAME", name))


def package_json(*names, **fields):
    return json.dumps({"dependencies": dict.fromkeys(names, "1"), **fields}, indent=1)


@pytest.mark.parametrize(
    ("option", "package"),
    [
        ("TanStack Query", "npm @tanstack/react-query"),
        ("React Query", "npm @tanstack/react-query"),
        ("Option B: Use Prisma ORM", "npm @prisma/client"),
        ("Redux / MobX", "npm mobx"),
        ("Redux Toolkit or Zustand", "npm @reduxjs/toolkit"),
        ("Moment.js (status quo)", "npm moment"),
        ("React + Redux", "npm redux"),
        ("A React app", "npm react"),
        ("Node.js with Express", "npm express"),
        ("Tailwind", "npm tailwindcss"),
        ("Material UI v5", "npm @mui/material"),
        ("NestJS", "npm @nestjs/core"),
        ("Radix UI", "npm @radix-ui/react-dialog"),
        ("TypeBox", "npm @sinclair/typebox"),
        ("Amazon SQS", "npm @aws-sdk/client-sqs"),
        ("A form library (e.g. Formik, Final Form)", "npm final-form"),
        ("An ORM such as Sequelize", "npm sequelize"),
        ("Utiliser un ORM comme Sequelize", "npm sequelize"),
        ("Redux を採用する", "npm redux"),
        ("Database: MongoDB", "python pymongo"),
        ("Celery + Redis", "python celery"),
        ("Celery task queue", "python celery"),
        ("Caching with Redis", "python redis"),
        ("Switch to Apache Kafka for events", "python confluent-kafka"),
        ("Actix", "cargo actix-web"),
        ("Go with Echo or Gin", "go github.com/labstack/echo/v4"),
        ("gin-gonic/gin", "go github.com/gin-gonic/gin"),
        ("Temporal", "go go.temporal.io/sdk"),
        ("Hibernate", "maven org.hibernate.orm:hibernate-core"),
        ("Jackson", "maven com.fasterxml.jackson.core:jackson-databind"),
        ("Akka HTTP", "maven com.typesafe.akka:akka-http_2.13"),
        ("Spring WebFlux", "maven org.springframework.boot:spring-boot-starter-webflux"),
        ("EF Core", "nuget Microsoft.EntityFrameworkCore"),
        ("Serilog", "nuget Serilog.AspNetCore"),
        ("RSpec", "bundler rspec-rails"),
        ("Doctrine", "composer doctrine/orm"),
    ],
)
def test_an_option_is_about_a_package(option, package):
    assert len(findings([rejecting(option)], package)) == 1


@pytest.mark.parametrize(
    ("option", "package"),
    [
        ("Let Vite inline the pictures", "npm vite"),
        ("Vite plugin", "npm @vitejs/plugin-react"),
        ("React Context", "npm react"),
        ("React Query", "npm react"),
        ("React Testing Library", "npm react"),
        ("React with hooks", "npm react"),
        ("React + Redux", "npm react"),
        ("Apollo Server", "npm @apollo/client"),
        ("Django ORM", "python django"),
        ("React", "npm @tiptap/react"),
        ("Docusaurus (React)", "npm react"),
        ("Prettier only", "npm prettier"),
        ("Jest", "npm @types/jest"),
        ("Jest", "npm @testing-library/jest-dom"),
        ("GraphQL", "npm @octokit/graphql"),
        ("@mantine/form", "npm @mantine/core"),
        ("YAML", "npm yaml"),
        ("TypeScript", "npm typescript"),
        ("Serve from a bucket", "npm serve"),
        ("Provide patterns and constructs with plain types", "npm constructs"),
        ("Our own ORM (like Prisma)", "npm prisma"),
        ("Prisma ORM (Postgres)", "npm pg"),
        ("Celery + Redis", "python redis"),
        ("Django instead of FastAPI", "python fastapi"),
        ("In-memory", "nuget Microsoft.EntityFrameworkCore.InMemory"),
    ],
)
def test_an_option_merely_holds_a_name(option, package):
    assert findings([rejecting(option)], package) == []


def test_only_the_opening_of_a_plain_item_counts():
    record = adr(
        "A", body="Plain SVG.\n\n## Alternatives\n\n- Recharts - it needs lodash\n- Victory: as d3\n"
    )
    caught = [name for name in ("recharts", "lodash", "victory", "d3") if findings([record], f"npm {name}")]
    assert caught == ["recharts", "victory"]


def test_what_an_option_shares_with_the_winner_is_not_why_it_lost():
    record = adr("A", body="See below.\n\n## Options\n\n- React + Redux\n- React + Zustand (chosen)\n")
    assert findings([record], "npm react") == []
    assert "It chose “React + Zustand”." in findings([record])[0].message


def test_a_framework_loses_to_another():
    assert findings([rejecting("Express with Prisma", "We use Fastify.")], "npm express")


USE = adr("Use Redux")


@pytest.mark.parametrize(
    ("records", "is_found"),
    [
        ([rejecting("Redux"), USE], False),
        ([rejecting("Redux"), adr("State", body="It has grown. We move to Redux Toolkit.")], False),
        ([rejecting("Redux"), adr("Use Redux", "proposed")], True),
        ([rejecting("Redux"), adr("Use Redux", "deprecated")], True),
        ([rejecting("Redux"), adr("State", body="We use signals rather than Redux.")], True),
        ([rejecting("Redux"), adr("Use signals in place of Redux")], True),
        ([rejecting("Redux", "Signals. Keep an eye on Redux.")], True),
        ([USE, rejecting("Redux")], False),
        ([USE, rejecting("Keep Redux")], True),
        ([USE, rejecting("Redux", amends=1)], True),
        ([rejecting("Redux", "Signals here. The cart keeps Redux.")], False),
        ([rejecting("Redux", "We take signals. Redux asks too much.")], True),
        ([rejecting("Redux", status="proposed")], False),
        ([rejecting("Redux", status="rejected")], False),
        ([rejecting("Redux", status="on hold")], False),
        ([rejecting("Redux") + "\n## Notes\n\nThis decision is no longer in force.\n"], False),
        ([rejecting("Redux").partition("---\n#")[2].replace(" Stay", "# Stay")], True),
        ([rejecting("Redux"), adr("B", supersedes=1)], False),
        ([rejecting("Redux", "Signals. <!-- decisions-ignore: ruled-out-dependency -->")], False),
        ([adr("Adopt Redux for the cart", "rejected")], True),
        ([adr("Remove Redux", "rejected")], False),
        ([adr("Adopt Redux", "rejected"), USE], False),
        ([adr("State", body="We will not use Redux or MobX.")], True),
        ([adr("Do not use Redux")], True),
        ([adr("State", body="We will not use Redux in the cart.")], False),
        ([adr("State", body="We will not use Redux, unless the cart grows.")], False),
    ],
)
def test_which_records_count(records, is_found):
    assert bool(findings(records)) == is_found


def test_a_status_that_goes_on_in_unknown_words_counts_and_says_so():
    [finding] = findings([rejecting("Redux", status="accepted but frobnicated")])
    assert "Its status is in doubt." in finding.message


def test_to_choose_a_database_is_not_to_choose_each_driver():
    assert findings([rejecting("Mongoose", "We use MongoDB.")], "npm mongoose")


@pytest.mark.parametrize(
    ("affects", "folder", "is_found"),
    [
        ("[web/src/**]", "web/", True),
        ("[web/src/**]", "", True),
        ("[web/src/**]", "website/", False),
        ("['{web,app}']", "app/cart/", True),
        ("['!admin']", "admin/", False),
        ("['!admin']", "web/", True),
        ("[]", "tests/fixtures/a/", False),
        ("[]", "examples/a/", False),
    ],
)
def test_which_manifests_count(affects, folder, is_found):
    assert bool(findings([rejecting("Redux", affects=affects)], folder=folder)) == is_found


@pytest.mark.parametrize(
    ("text", "count"),
    [
        ("celery  # decisions-allow: ADR-0001 the old jobs need it", 0),
        ("# decisions-allow: ADR-0001 the old jobs need it\ncelery", 0),
        ("celery  # decisions-allow: ADR-0001", 1),
        ("celery  # decisions-allow: ADR-0002 another record", 1),
    ],
)
def test_a_comment_excuses_a_package(text, count):
    library = read_log({"0001-a.md": rejecting("Celery"), "0002-b.md": adr("B")})
    assert len(ruled_out_dependencies(library, "requirements.txt", "", text)) == count


def test_the_finding_gives_the_record_and_a_way_out_that_works(repo):
    repo.write({A: rejecting("Redux"), "package.json": package_json()}).commit()
    repo.write({"package.json": package_json("react", "redux")})
    [finding] = repo.load().check(since="HEAD")
    assert (finding.code, finding.source, finding.line) == ("ruled-out-dependency", "package.json", 4)
    for words in ("`redux`", "ADR-0001 (Stay small)", "it is too heavy", "We write it ourselves."):
        assert words in finding.message
    assert repo.findings() == []
    assert repo.write({A: repo.text(A) + "\n" + finding.message.split("`")[-2]}).findings(since="HEAD") == []


def test_what_the_repository_has_already_is_not_added(repo):
    old = {"old/package.json": package_json("redux"), "package.json": package_json("mobx")}
    repo.write({A: rejecting("Redux / MobX / Jotai / Valtio"), **old})
    repo.write({"examples/package.json": package_json("valtio"), ".decisions.yml": "scan_exclude: [lab]\n"})
    repo.commit().git("mv", "old", "new")
    repo.write(
        {
            "package.json": package_json(devDependencies={"mobx": "2"}),
            "jotai/package.json": package_json(name="jotai"),
            "web/package.json": package_json("valtio", "@reduxjs/toolkit", "jotai"),
            "lab/package.json": package_json("valtio"),
        }
    )
    assert repo.findings(since="HEAD") == [("ruled-out-dependency", "web/package.json", 3)]


def test_a_log_speaks_for_its_own_part(repo):
    repo.write({"web/adr/0001-a.md": rejecting("Celery"), "jobs/adr/0001-b.md": adr("B")}).commit()
    repo.write({f"{part}/requirements.txt": "celery\r\n".encode("utf-16") for part in ("web", "jobs")})
    found = repo.load("web/adr", "jobs/adr").check(since="HEAD")
    assert [finding.source for finding in found] == ["web/requirements.txt"]


def test_a_broken_manifest_is_no_all_clear_and_mending_it_adds_nothing(repo):
    broken = '{"dependencies": {\n"redux": "1" "mobx": "1"}}'
    repo.write({A: rejecting("Redux")}).commit()
    repo.write({"package.json": broken, "test/fixtures/package.json": broken})
    assert repo.findings(since="HEAD") == [("unreadable-manifest", "package.json", 2)]
    assert repo.commit().write({"package.json": package_json("redux", "mobx")}).findings(since="HEAD") == []


def test_a_package_pattern_governs_the_manifests_that_declare_it(repo):
    affects = "[{type: package, pattern: '@mui/*@>=5'}, {type: package, pattern: '@mui/lab', negate: true}]"
    texts = {"a": package_json("@mui/base"), "b": package_json("@mui/lab"), "c": package_json(name="@mui/c")}
    manifests = {f"{folder}/package.json": text for folder, text in texts.items()}
    repo.write({A: adr("A", affects=affects), **manifests})
    governing = [entry.governing for entry in repo.load().explain(list(manifests))]
    assert [len(records) for records in governing] == [1, 0, 0]
    assert [(why.kind, why.text) for why in governing[0][0].evidence] == [("affects", "package:@mui/*@>=5")]


@pytest.mark.parametrize(
    ("option", "package", "is_found"),
    [
        ("Hammer by Acme", "npm @acme/hammer", True),
        ("Partition by tenant", "npm partition", False),
        ("Use the Pillow imaging library", "python pillow", True),
        ("Use the Django admin module", "python django", False),
        ("Extract shared library", "npm extract", False),
        ("A hosted search service (Algolia, Typesense)", "npm typesense", True),
        ("A separate worker service (Express)", "npm express", False),
        ("Hammer (`hammer-time`)", "npm hammer-time", True),
        ("A flag (`debug`)", "npm debug", False),
        ("Stick with Ember and wait", "npm ember", True),
        ("[Fast dates](https://github.com/acme/datefast)", "npm datefast", True),
        ("[Fast dates](https://example.org/package/@acme/dates)", "npm @acme/dates", True),
        ("[Fast dates](https://github.com/acme/datefast/issues/1)", "npm datefast", False),
        ("[Reducers](https://github.com/acme/react)", "npm react", False),
        ("Our own dates, after [this](https://github.com/acme/datefast)", "npm datefast", False),
        ("CodeMirror", "npm @codemirror/view", True),
        ("ProseMirror", "npm prosemirror-state", True),
        ("OpenTelemetry", "go go.opentelemetry.io/otel", True),
        ("Spring Batch", "maven org.springframework.batch:spring-batch-infrastructure", True),
        ("Validate", "npm validate-commit", False),
        ("HashiCorp", "go github.com/hashicorp/hcl", False),
        ("FastAPI", "python fastapi-utils", False),
    ],
)
def test_other_ways_to_name_a_package(option, package, is_found):
    assert bool(findings([rejecting(option)], package)) == is_found


@pytest.mark.parametrize(
    ("title", "body", "is_found"),
    [
        ("Use Jotai instead of Redux", "So be it.", True),
        ("Use Redux instead of Jotai", "So be it.", False),
        ("Replace Redux with Jotai", "It is time. Redux asks too much.", True),
        ("Replace Redux with Jotai", "We will not do so.", False),
        ("Replace Redux with Jotai", "Jotai it is. The cart keeps Redux.", False),
        ("Replace Redux with Jotai in the cart", "So be it.", False),
        ("Migrate from Redux to Jotai", "So be it.", True),
        ("Migrate from Redux 4 to Redux 5", "So be it.", False),
        ("Get rid of Redux", "We will remove Redux.", True),
        ("Remove Redux from the cart", "So be it.", False),
        ("Remove Redux?", "Nobody knows.", False),
        ("State", "We chose Jotai over Redux, because it is small.", True),
        ("State", "We use Jotai over Redux.", False),  # as one protocol runs over another
        ("State", "We take Jotai. Redux was considered, but it is large.", True),
        ("State", "We evaluated Redux. It won.", False),
        ("State", "We will drop Redux if it grows.", False),
        ("State", "Jotai.\n\n## Alternatives\n\nMobX and Redux are alternatives, but large.", True),
        ("State", "Jotai.\n\n## Alternatives\n\nWe also looked at Redux.", True),
        ("State", "Jotai.\n\n## Alternatives\n\nMobX fits badly with Redux.", False),
        ("State", "We take Redux.\n\n## Alternatives\n\nWe looked at MobX and Redux.", False),
    ],
)
def test_a_sentence_turns_a_package_down(title, body, is_found):
    assert bool(findings([adr(title, body=body)])) == is_found


def test_a_plain_word_in_a_sentence_is_no_package():
    assert findings([adr("Browsers", body="We drop support for old ones.")], "npm support") == []


@pytest.mark.parametrize(
    ("other", "is_found"),
    [
        ("We use a store similar to Redux.", True),
        ("Although we have worked with Redux, we use signals.", True),
        ("We use signals, because\n\n- they also work with Redux", True),
        ("We use signals.\n\n### Consequences\n\nOthers have more to learn with Redux.", True),
        ("We use:\n\n- Redux", False),
        ("Although it is large, we use Redux.", False),
        ("We replace Jotai with Redux.", False),
    ],
)
def test_only_a_use_outweighs_a_refusal(other, is_found):
    assert bool(findings([rejecting("Redux"), adr("State", body=other)])) == is_found


def test_a_removal_outweighs_an_earlier_use_and_a_preference_does_not():
    assert findings([USE, adr("Replace Redux with Jotai", body="So be it.")])
    assert findings([USE, adr("Replace Redux with Jotai for forms", body="So be it.")]) == []


def test_a_tagline_uses_no_framework():
    record = adr(
        "A", body="See below.\n\n## Options\n\n- Vue\n- Redis\n- Hammer - Redis jobs for Vue (chosen)\n"
    )
    assert [name for name in ("vue", "redis") if findings([record], f"npm {name}")] == ["vue"]
