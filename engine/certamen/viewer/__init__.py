"""Pages for a browser: a fight to watch, and reports with charts. Each is one offline file."""

from certamen.viewer.fight_page import write_viewer
from certamen.viewer.reports import write_report

__all__ = ["write_report", "write_viewer"]
