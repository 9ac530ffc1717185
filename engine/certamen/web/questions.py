"""What a page may ask the workers. Each question gives the number of a job, to ask `news` of."""

from dataclasses import replace

from certamen.web import jobs
from certamen.web.folder import LOGS, Folder, signature
from certamen.web.prepare.drafts import Drafts
from certamen.web.prepare.edits import squad_at
from certamen.web.prepare.places import Where
from certamen.web.workers import News, Worker


class Questions:
    def __init__(self, folder: Folder, drafts: Drafts) -> None:
        self.folder = folder
        self.drafts = drafts
        self._live = Worker()
        """For the odds, which follow every change."""
        self._searching = Worker()
        self._live.start(jobs.warm_up)

    def odds(self, file: str) -> int:
        scenario = self.drafts.scenario(file)
        seed = scenario.form.seed
        return self._live.start(jobs.odds, scenario, seed, gist=(scenario.resolved, seed))

    def chance(self, log: str, event: int) -> int:
        path = self.folder.file(log, LOGS)
        return self._live.start(jobs.chance, path, event, gist=(signature(path), event))

    def number(self, file: str, where: Where, side: str, target: float) -> int:
        scenario = self.drafts.scenario(file)
        squad = squad_at(scenario, where)
        path = ".".join(map(str, (*where, "count")))
        return self._searching.start(jobs.number_of, scenario, path, squad.size, side, target)

    def tuning(
        self, file: str, side: str, seconds: float | None = None, fights: int | None = None
    ) -> int:
        self.drafts.scenario(file)
        draft = self.drafts.current(file)
        source = draft.text, draft.path, self.folder.root
        return self._searching.start(
            jobs.tuning, *source, side, {"seconds": seconds, "fights": fights}
        )

    def advice(self, log: str) -> int:
        return self._searching.start(jobs.advice, self.folder.file(log, LOGS))

    def news(self, job: int, seen: int = 0) -> News:
        news = self._live.news(job, seen) or self._searching.news(job, seen) or News("stopped")
        return replace(news, error=self.folder.told(news.error))

    def stop(self, job: int) -> None:
        for worker in (self._live, self._searching):
            worker.stop(job)

    def close(self) -> None:
        for worker in (self._live, self._searching):
            worker.close()
