"""Working with mkdocs-static-i18n, which builds the site once for each language."""

from __future__ import annotations

from collections.abc import Callable, Iterable
from pathlib import Path

from mkdocs.config.defaults import MkDocsConfig
from mkdocs.structure import StructureItem
from mkdocs.structure.files import Files
from mkdocs.structure.nav import Navigation, Section


class Languages:
    """What a build does for mkdocs-static-i18n. Without that plugin, nothing."""

    def __init__(self, config: MkDocsConfig) -> None:
        self._config = config
        self._plugin = config.plugins.get("i18n")
        self._real_paths: dict[str, str | None] = {}

    @property
    def is_first(self) -> bool:
        """Whether this is the default language's build, which makes the index, twins and findings."""
        return bool(getattr(self._plugin, "is_default_language_build", True))

    def point_into_docs_dir(self, files: Files, uris: Iterable[str]) -> None:
        """Gives our pages a path in `docs_dir` until `restore_paths`, as the plugin drops any other."""
        for uri in uris if self._plugin else ():
            if (file := files.src_uris.get(uri)) and file.generated_by:
                self._real_paths[uri] = file.abs_src_path
                file.abs_src_path = str(Path(self._config.docs_dir, uri))

    def restore_paths(self, files: Files) -> None:
        for uri, path in self._real_paths.items():
            if file := files.src_uris.get(uri):
                file.abs_src_path, file.edit_uri = path, None

    def keep_in_menu(self, nav: Navigation, is_ours: Callable[[StructureItem], bool]) -> None:
        """Moves our sections into the language's own.

        With a folder for each language, the plugin keeps of the menu only what is in those.
        """
        titles = {
            getattr(self._plugin, f"{which}_language", "").capitalize() for which in ("current", "default")
        }
        folders = [item for item in nav.items if isinstance(item, Section) and item.title in titles]
        if folders and self._plugin and self._plugin.config["docs_structure"] == "folder":
            folders[0].children += [item for item in nav.items if item not in folders and is_ours(item)]

    def urls_of_the_absent(self, files: Files, uris: Iterable[str]) -> dict[str, str]:
        """Returns a URL for each page that this language lacks: its stand-in's, else its own."""
        if not self._plugin:
            return {}
        found = {
            alternate.src_uri: alternate
            for file in files
            for alternate in getattr(file, "alternates", {}).values()
        }
        absent = (uri for uri in uris if uri not in files.src_uris)
        return {uri: file.url for uri in absent if (file := files.get_file_from_path(uri) or found.get(uri))}
