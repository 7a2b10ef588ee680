"""A centre's set-up from the command line, and the backup that carries it."""

from contextlib import closing

import oidc_provider_mock

from mensetsu.admin.accounts.sign_on import SignOn
from mensetsu.admin.storage import store_at
from mensetsu.data.store.jobs import GRADES
from mensetsu.data.store.scales import scale_at
from tests.admin.calibrating import rated
from tests.clients import Office
from tests.commands import interview_file, lines, run
from tests.lti_platform import lti_platform, serving_wsgi


def test_a_course_gets_its_grades_and_a_backup_carries_the_whole_set_up(office, served, tmp_path, monkeypatch):
    office.interviewer.job_runner.finish_step()
    office = Office(served, office.interviewer, office.home)
    monkeypatch.setenv("MENSETSU_HOME", str(office.home))
    monkeypatch.setattr("mensetsu.wiring.build_rater", lambda _: office.interviewer.service.engines.rater)
    assert lines("calibrate", interview_file(tmp_path / "rated.jsonl", rated()), "-l", "en")[0]["adopted"]
    sitting = lines("sitting", "add", "Spring", "-l", "en", "--set", "classes=Low:NL,Top:5.2/2")[0]["id"]
    with lti_platform(served.base_url) as platform, serving_wsgi(oidc_provider_mock.app()) as issuer:
        given = {name: value for name, value in platform.registration.items() if name not in ("name", "deployment_ids")}
        options = [f"--{name.replace('_', '-')}={value}" for name, value in given.items()]
        run("campus", "register", "Moodle", "--deployment", "1", *options)
        assert "once someone has launched" in run("campus", "courses").stderr
        for number in "123":
            platform.enrol(f"u{number}", f"Student {number}", number=number)
        platform.launch(served, "u1")
        course = lines("campus", "courses")[0]["id"]
        assert "not linked" in run("campus", "roster", course, status=2).stderr
        assert "no course" in run("campus", "link", "nothing", sitting, status=2).stderr
        run("campus", "link", course, sitting)
        assert "Nothing was changed" in run("campus", "roster", course, "--dry-run").stdout
        assert lines("campus", "roster", course)[0]["added"] == 3
        (tmp_path / "written.csv").write_text("id,written\n1,20\n2,80\n3,90\n")
        run("sitting", "scores", sitting, tmp_path / "written.csv")
        seats = lines("sitting", "place", sitting, "--weight", "written=1")
        assert {(each["class_name"], each["section"]) for each in seats} == {("Low", 1), ("Top", 1), ("Top", 2)}
        run("sitting", "release", sitting, "reviewed")
        office.work(GRADES)
        assert "3 grades sent, 0 waiting" in run("campus", "courses").stdout
        assert lines("campus", "grades", course)[0]["grades_waiting"] == 3
        run("campus", "sign-on", "Campus ID", "--issuer", issuer, "--client-id", "ours", typed="a secret\n")
    form = lines("questions", "form", sitting, "--pictures", "none")
    scored = interview_file(tmp_path / "one.jsonl", rated()[1:2])

    def set_up():
        return lines("campus", "platforms"), lines("sitting", "place", sitting), lines("questions", "form", sitting)

    before, scale = set_up(), lines("rate", scored)[0]["parts"]["scale"]
    run("backup", tmp_path / "backup.tar")
    monkeypatch.setenv("MENSETSU_HOME", str(tmp_path / "restored"))
    run("restore", tmp_path / "backup.tar")
    assert set_up() == before == (before[0], seats, form)
    assert lines("campus", "courses")[0]["sitting_id"] == sitting
    assert scale_at(tmp_path / "restored", None, "en").id == scale
    with closing(store_at(tmp_path / "restored")) as store:
        assert SignOn(store).provider().label == "Campus ID"
