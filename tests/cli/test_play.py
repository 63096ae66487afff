"""gryphon play, through pipes and at a terminal."""

import os
import pty
import signal
import subprocess

from support import GRYPHON, HANG_SECONDS, CommandTest, environment, json_lines

PEOPLE = ("--white", "person", "--black", "person")


class PlayTest(CommandTest):
    def play(self, lines, *options, status=0):
        return self.gryphon("play", *options, stdin=lines.replace(";", "\n"), status=status).stdout

    def test_reads_any_notation_and_ends_in_mate(self):
        shown = self.play("\ufefff3\r;e7e5;g2-g4;Qh4;e4", *PEOPLE)
        self.assertIn("0-1 Black wins: checkmate.", shown)
        self.assertIn("The game is over.", shown)
        self.assertIn("1. f3 e5 2. g4 Qh4# 0-1", shown)

    def test_gives_the_reason_for_a_refusal(self):
        shown = self.play("Ke3;a1a3;e7e5;\x1b[2J;undo;redo;claim;moves z9;quit now")
        for expected in ("(wrong-shape)", "(blocked)", "(wrong-side)", "(syntax)", "no square 'z9'",
                         "no move to undo", "no move to redo", "to claim", "nothing after"):
            self.assertIn(expected, shown)
        self.assertNotIn("\x1b", shown)

    def test_lists_the_moves_of_a_square(self):
        self.assertRegex(self.play("moves g1"), "\n(Nf3 Nh3|Nh3 Nf3)\n")

    def test_undo_and_redo_pass_over_the_programs_move(self):
        shown = self.play("e4;fen;undo;fen;redo;fen", "--depth", 1)
        fens = [line for line in shown.splitlines() if " KQkq " in line]
        self.assertEqual(fens[1], "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1")
        self.assertEqual(fens[0], fens[2])
        self.assertRegex(fens[0], " w KQkq .* 2$")

    def test_hints_and_resigns(self):
        shown = self.play("hint;resign", "--moves", "f3 e5 g4", *PEOPLE, "--depth", 2)
        self.assertIn("Hint: Qh4#", shown)
        self.assertIn("1-0 White wins: Black resigned.", shown)

    def test_people_claim_a_repetition_or_play_on(self):
        shown = self.play("Nf3;Nf6;Ng1;Ng8;" * 2 + "Nf3;claim", *PEOPLE)
        self.assertIn("5. Nf3 1/2-1/2", shown)

    def test_a_flag_falls(self):
        shown = self.play("", "--black", "random", "--clock", "0.05s",
                          "--white", "uci:sh tests/data/mock_engine.sh hang")
        self.assertIn("0-1 Black wins: White ran out of time.", shown)

    def test_saves_and_resumes(self):
        path = self.folder / "game.pgn"
        self.play("e4;d5;exd5", "--variant", "crazyhouse", "--white", "person,name=Zoë",
                  "--black", "person", "--clock", "600+30", "--save", path)
        shown = self.play(f"Qxd5;P@e4;save {path}", "--resume", path)
        self.assertRegex(shown, r"White 10:0[01]:\d\d\.\d  Black 10:00:")
        verdict = json_lines(self.gryphon("validate", "--format", "json", path).stdout)[0]
        self.assertEqual((verdict["variant"], verdict["plies"]), ("crazyhouse", 5))
        self.assertIn('[White "Zoë"]', path.read_text(encoding="utf-8"))
        self.assertEqual(os.listdir(self.folder), ["game.pgn"])

    def test_a_new_game_does_not_replace_a_saved_one(self):
        path = self.write("game.pgn", "1. d4 *\n")
        self.play("e4", *PEOPLE, "--save", path, status=2)
        self.play("d5", *PEOPLE, "--save", path, "--resume", path)
        self.assertIn("1. d4 d5 *", path.read_text())

    def test_saving_keeps_a_link_and_the_files_mode(self):
        target = self.write("kept.pgn", "")
        target.chmod(0o600)
        link = self.folder / "link.pgn"
        link.symlink_to(target)
        self.play("e4", *PEOPLE, "--save", link)
        self.assertIn("1. e4", target.read_text())
        self.assertEqual(target.stat().st_mode & 0o777, 0o600)

    def test_refuses_what_it_cannot_resume_or_save(self):
        for text, status, message in (("", 2, "no game"), ("1. e4 *\n\n1. d4 *\n", 2, "more than"),
                                      ("1. e4 e5\n2. Ke3 *\n", 1, "bad.pgn:2:4: ")):
            done = self.gryphon("play", "--resume", self.write("bad.pgn", text), status=status)
            self.assertIn(message, done.stderr)
        self.play("", "--save", self.folder / "missing" / "game.pgn", status=2)
        self.play("", "--save", self.folder, status=2)

    def test_an_interrupt_keeps_the_game(self):
        with subprocess.Popen([GRYPHON, "play", "--depth", "64"], stdin=subprocess.PIPE, text=True,
                              stdout=subprocess.PIPE, env=environment()) as game:
            print("e4", file=game.stdin, flush=True)
            self.assertIn("1. e4\n", iter(game.stdout.readline, ""))
            game.send_signal(signal.SIGTERM)
            self.assertIn("1. e4 *", game.communicate(timeout=HANG_SECONDS)[0])

    def test_completes_moves_at_a_terminal(self):
        if b"libedit" not in GRYPHON.read_bytes():
            self.skipTest("built without libedit")
        path = self.folder / "game.pgn"
        keyboard, terminal = pty.openpty()
        self.addCleanup(os.close, keyboard)
        with subprocess.Popen([GRYPHON, "play", *PEOPLE, "--save", path], stdin=terminal,
                              stdout=terminal, env=environment({"TERM": "xterm"})) as game:
            os.close(terminal)
            for prompt, keys in ((b"White> ", b"Nf\t\n"), (b"Black> ", b"qu\t\n")):
                shown = b""
                while prompt not in shown.rpartition(b"to move.")[2]:
                    shown += os.read(keyboard, 4096)
                os.write(keyboard, keys)
            self.assertEqual(game.wait(HANG_SECONDS), 0)
        self.assertIn("1. Nf3 *", path.read_text())
