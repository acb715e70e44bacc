package org.thrice.game;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.ObjLongConsumer;
import org.thrice.InvalidFenException;
import org.thrice.Position;
import org.thrice.Square;
import org.thrice.notation.Fen;
import org.thrice.notation.PgnToken;

/** Makes games of drafts: it chooses the rules, sets up the start and plays the moves through. */
final class GameParser {
  private final GameRules untagged;
  private final ObjLongConsumer<String> notes;
  private boolean toldOfAssumption;

  GameParser(GameRules untagged, ObjLongConsumer<String> notes) {
    this.untagged = untagged;
    this.notes = notes;
  }

  /** A game that castles from an unusual set-up is Chess960, whether or not its tags say so. */
  Game parse(PgnDraft draft) throws BadRecordException {
    List<PgnToken> movetext = draft.movetext();
    GameRules rules = rules(draft);
    if (draft.mayEndInForfeit()) {
      notes.accept(
          "the last 0-0 is read as castling; a double forfeit needs [Result \"0-0\"]",
          draft.firstLine);
    }
    try {
      return parse(draft, movetext, rules);
    } catch (BadRecordException fault) {
      GameRules chess960 = new GameRules(rules.variant(), true);
      List<Square> rights = start(draft, rules, note -> {}).castlingRooks();
      if (rights.equals(start(draft, chess960, note -> {}).castlingRooks())) {
        throw fault;
      }
      return parse(draft, movetext, chess960);
    }
  }

  /** The notes are held back until the game is known to be read by these rules. */
  private Game parse(PgnDraft draft, List<PgnToken> movetext, GameRules rules)
      throws BadRecordException {
    List<Runnable> held = new ArrayList<>();
    ObjLongConsumer<String> hold = (note, line) -> held.add(() -> notes.accept(note, line));
    Position start = start(draft, rules, note -> hold.accept(note, draft.firstLine));
    boolean hasVariantTag = Tags.find(draft.tags, "Variant").isPresent();
    Variation mainLine = new MovetextParser(movetext, hasVariantTag, hold).mainLine(start);
    held.forEach(Runnable::run);
    Game game = new Game(draft.tags, start, mainLine, draft.result());
    noteOtherResults(game, draft);
    return game;
  }

  private void noteOtherResults(Game game, PgnDraft draft) {
    String taken = "the result is taken to be " + game.result() + ", though ";
    if (!draft.taggedResult().equals("*") && !draft.taggedResult().equals(game.result())) {
      notes.accept(taken + "the Result tag says " + draft.taggedResult(), draft.firstLine);
    }
    List<Position> positions = game.positions();
    positions
        .get(positions.size() - 1)
        .outcome()
        .filter(end -> end.winner().isPresent() && !game.result().equals("*"))
        .filter(end -> !end.result().equals(game.result()))
        .ifPresent(end -> notes.accept(taken + "the board says " + end.result(), draft.firstLine));
  }

  private GameRules rules(PgnDraft draft) throws OtherVariantException {
    Optional<String> tag = Tags.find(draft.tags, "Variant");
    if (tag.isPresent()) {
      GameRules named =
          GameRules.named(tag.get())
              .orElseThrow(() -> new OtherVariantException(draft.firstLine, tag.get()));
      return new GameRules(named.variant(), named.chess960() || untagged.chess960());
    }
    if (!toldOfAssumption) {
      toldOfAssumption = true;
      String variant = untagged.variant().id();
      notes.accept(
          "games without a Variant tag are taken to be " + variant + "; --variant changes that",
          draft.firstLine);
    }
    return untagged;
  }

  private static Position start(PgnDraft draft, GameRules rules, Consumer<String> notes)
      throws BadRecordException {
    try {
      String fen = Tags.find(draft.tags, "FEN").orElse(Fen.START);
      return Position.fromFen(fen, rules.variant(), rules.chess960(), notes);
    } catch (InvalidFenException e) {
      throw new BadRecordException(draft.firstLine, String.valueOf(e.getMessage()));
    }
  }
}
