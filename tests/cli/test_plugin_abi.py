"""What plugins have gained since release 1. Each is held to its variant's tests and to `check`."""

from support import CommandTest

HEAD = "#include <gryphon/plugin.h>\n#include <stdio.h>\n#define H view->host\n"


class Abi(CommandTest):
    def hold(self, rules, tests, **plugins):
        for name, source in plugins.items():
            folder = self.compile_plugin(name, HEAD + source)
        variant = self.write("v.yaml", f"extends: chess\n{rules}\ntests:\n"
                             + "".join(f"  - {{{test}}}\n" for test in tests))
        self.where = ("--variant", variant, "--plugins", folder)
        self.gryphon("test", variant, "--plugins", folder)
        self.gryphon("check", variant, "--plugins", folder)

    def test_a_castling(self):
        self.hold("rules: [long]", [
            "fen: 4k3/8/8/8/8/8/8/R3K3 w Q, legal: [e1b1, O-O-Ob1, O-O-O], perft: [17]",
            "fen: 4k3/8/8/8/8/8/8/R3K3 w Q, moves: e1b1, reaches: 4k3/8/8/8/8/8/8/1KR5 b -",
            "fen: 4k3/8/8/8/8/8/8/R3K3 w -, illegal: [e1b1]",
            "fen: 4k3/8/8/8/8/8/8/RN2K3 w Q, illegal: [e1b1]",
            "fen: 2r1k3/8/8/8/8/8/8/R3K3 w Q, illegal: [e1b1]",
            "fen: 1r2k3/8/8/8/8/8/8/R3K3 w Q, illegal: [e1b1], legal: [e1c1]"], long="""
            static void add_moves(gry_view *view) {
                gry_move_parts move = gry_parts_make(GRY_MOVE_CASTLING, 4, 1);
                move.via = 0;
                if (view->mover == GRY_WHITE && H->may_castle(view, GRY_WHITE, false) &&
                    H->is_royal(view, gry_piece_type(H->at(view, 4))) && H->at(view, 0))
                    H->add_move(view, &move, NULL, 0);
            }
            GRY_PLUGIN(.add_moves = add_moves);""")
        for notation, text in (("uci", "e1b1\n"), ("san", "O-O-Ob1\n")):
            self.assertIn(text, self.gryphon("moves", *self.where, "--notation", notation, "--fen",
                                             "4k3/8/8/8/8/8/8/R3K3 w Q").stdout)

    def test_a_piece_with_several_plugins_and_one_with_only_hooks(self):
        leap = "static void moves(gry_view *view, gry_square from) { H->leap(view, %s); }"
        self.hold("pieces: {knight: {plugin: [up, slant]}, queen: {like: queen, plugin: meek}}", [
            "legal: [Nb3, Nd3, Ng3], perft: [19]",
            "fen: 8/8/8/8/8/3k4/8/1N2K3 b, check: true",
            "moves: e3 e6 Qh5 a6, legal: [Qh6], illegal: {Qxh7: rule}"],
            up=leap % "0, 2" + "static bool attacks(gry_view *v, gry_square a, gry_square b)"
            "{ return b == a + 16; } GRY_PLUGIN(.moves = moves, .attacks = attacks);",
            slant=leap % "2, 2" + "GRY_PLUGIN(.moves = moves);",
            meek="""static const char *veto(gry_view *view, const gry_move_parts *move) {
                return gry_piece_type(move->piece) == view->type && move->captured ? "no" : NULL;
            }
            GRY_PLUGIN(.veto = veto);""")

    def test_moves_with_names_of_their_own(self):
        """A name that two moves share, or that is another's usual one, is not used."""
        self.hold("rules: [names]", ["legal: [Rush-e, e4], illegal: [Rush-z, Hop]"], names="""
            static void spell(gry_view *view, const gry_move_parts *m, char *text, size_t size) {
                if (m->to - m->from == 16) snprintf(text, size, "Rush-%c", 'a' + m->to % 8);
                if (m->from == 1) snprintf(text, size, "Hop");
                if (m->from == 6 && m->to == 21) snprintf(text, size, "a3");
            }
            GRY_PLUGIN(.spell = spell);""")
        written = self.gryphon("convert", *self.where, stdin="1. Nf3 d5 2. e4 d4 3. Nc3 *").stdout
        self.assertIn("1. Nf3 d5 2. Rush-e d4 3. Nc3 *", written)
        self.gryphon("validate", "--strict", *self.where, stdin=written)

    def test_state_past_64_bytes_is_undone_and_kept_in_fen(self):
        tally = """static void after(gry_view *view, const gry_move_parts *move) {
                ((unsigned char *)H->edit_state(view))[79] = (unsigned char)move->to;
            }
            static const char *veto(gry_view *view, const gry_move_parts *move) {
                return ((const uint8_t *)H->state(view))[79] % 8 == move->to % 8 ? "no" : NULL;
            }
            GRY_PLUGIN(.after_move = after, .veto = veto, .state_size = 80,
                       .traits = GRY_TRAIT_CHANGES_NO_SQUARE);"""
        # No move may end on the file where the last did. Files a, c, f and h have three each.
        self.hold("rules: [one, two]", ["perft: [17, 297]"], one=tally, two=tally)
        shown = self.gryphon("play", *self.where, "--white", "person", "--black", "person",
                             stdin="e4\nd5\nundo\ne5\nd5\n").stdout
        self.assertIn("Refused (rule)", shown)
        self.assertIn("1. e4 d5 *", shown)
        self.hold("counters: {took: game}\nrules: [one, {after: capture, set: {took: 1}},"
                  " {forbid: capture, if: {counter: took}}]",
                  ["moves: e4 d5 Nc3 h6 exd5 a6 h3, illegal: [Qxd5]",
                   "moves: e4 d5 Nc3 h6, legal: [exd5]"], one=tally)

    def test_moves_granted_to_any_piece_check_promote_and_replace(self):
        """A piece beside a wall leaps two squares forward in place of its own moves."""
        self.hold("rules: [spring]", [
            "fen: 4k3/8/4R*2/8/8/8/8/4K3 b, check: true",
            "fen: 4k3/8/8/4R*2/8/8/8/4K3 b, check: false",
            "fen: 7k/8/P*6/8/8/8/8/4K3 w, legal: [a8=Q], illegal: [a7, a6a8], perft: [9]"],
            spring="""static uint32_t grant(gry_view *view, gry_square from) {
                const gry_square beside = H->step(view, from, 1, 0);
                if (beside == GRY_NO_SQUARE || H->at(view, beside) != GRY_WALL) return 0;
                H->leap(view, 0, view->mover == GRY_WHITE ? 2 : -2);
                return GRY_REPLACES_MOVES | GRY_REPLACES_CAPTURES;
            }
            GRY_PLUGIN(.grant = grant);""")

    def test_a_counter_goes_with_its_piece(self):
        """A piece may move three times."""
        self.hold("rules: [tiring]", [
            "moves: Nf3 a6 Ng1 a5 Nf3 h6, illegal: {Ng1: rule}, legal: [Nc3]",
            "moves: Nf3 a6 Ng1 a5, legal: [Nf3]", "perft: [20, 400, 8902]"], tiring="""
            #define TRIPS (*(const int32_t *)view->config)
            static void configure(gry_setup *setup, void *config) {
                *(int32_t *)config = setup->piece_counter(setup, "trips", 3);
            }
            static void after(gry_view *view, const gry_move_parts *move) {
                H->set_counter(view, TRIPS, move->to, H->counter(view, TRIPS, move->to) + 1);
            }
            static const char *veto(gry_view *view, const gry_move_parts *move) {
                return H->counter(view, TRIPS, move->from) == 3 ? "it is tired" : NULL;
            }
            GRY_PLUGIN(.config_size = 4, .configure = configure, .after_move = after,
                       .veto = veto);""")
        self.assertIn("trips", self.gryphon("show", *self.where, "--moves", "e4").stdout)

    def test_decide_is_not_asked_once_it_is_skipped(self):
        sudden = """
            static void configure(gry_setup *setup, void *config) {
                if (setup->flag(setup, "idle", false)) setup->skip_decide(setup);
            }
            static void decide(gry_view *view, gry_outcome *outcome) {
                if (H->count_side(view, GRY_BLACK) < 16)
                    *outcome = (gry_outcome){.result = GRY_WHITE_WINS, .termination = "sudden"};
            }
            GRY_PLUGIN(.configure = configure, .decide = decide);"""
        self.hold("rules: [sudden]", ["moves: e4 d5 exd5, result: 1-0"], sudden=sudden)
        self.hold("rules: [{plugin: sudden, idle: true}]", ["moves: e4 d5 exd5, result: '*'"],
                  sudden=sudden)

    def test_an_enemy_piece_is_moved(self):
        """A knight may push the enemy ahead of it one square on, in place of moving."""
        self.hold("pieces: {knight: {like: knight, plugin: push}}", [
            "fen: 4k3/8/8/8/r7/N7/8/4K3 w, moves: a3a4a3, reaches: 4k3/8/8/r7/8/N7/8/4K3 b",
            "fen: 4k3/8/8/7K/r7/N7/8/8 w, illegal: {a3a4a3: king-exposed}"], push="""
            static void moves(gry_view *view, gry_square from) {
                const gry_square next = H->step(view, from, 0, 1), far = H->step(view, from, 0, 2);
                gry_move_parts move = gry_parts_make(GRY_MOVE_BOARD, from, from);
                move.via = next;
                if (far != GRY_NO_SQUARE && !H->at(view, far) && H->may_take(view, next) &&
                    !H->is_royal(view, gry_piece_type(H->at(view, next))))
                    H->add_move(view, &move, &(gry_effect){GRY_EFFECT_SWAP, next, far}, 1);
            }
            GRY_PLUGIN(.moves = moves);""")
