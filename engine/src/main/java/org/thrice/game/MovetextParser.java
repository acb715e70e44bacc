package org.thrice.game;

import static org.thrice.io.Printable.quote;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.StringJoiner;
import java.util.function.ObjLongConsumer;
import org.thrice.IllegalMoveException;
import org.thrice.Move;
import org.thrice.Outcome;
import org.thrice.Position;
import org.thrice.notation.Nags;
import org.thrice.notation.PgnToken;
import org.thrice.notation.PgnToken.Kind;

/** Plays a game's tokens through, and so builds its tree. Their brackets are known to be paired. */
final class MovetextParser {
  private static final Set<String> NULL_MOVES = Set.of("--", "Z0", "0000", "@@@@");

  private final Deque<PgnToken> tokens;
  private final boolean hasVariantTag;
  private final ObjLongConsumer<String> notes;

  MovetextParser(List<PgnToken> movetext, boolean hasVariantTag, ObjLongConsumer<String> notes) {
    tokens = new ArrayDeque<>(movetext);
    this.hasVariantTag = hasVariantTag;
    this.notes = notes;
  }

  Variation mainLine(Position start) throws BadRecordException {
    List<Comment> comments = openingComments();
    List<Ply> plies = new ArrayList<>();
    readPlies(start, plies);
    return new Variation(comments, plies);
  }

  /**
   * What can't be played, such as a null move, would make other programs refuse the whole game. So
   * from there on a variation is kept as a comment.
   */
  private List<? extends Annotation> variation(Position start) {
    List<Comment> comments = openingComments();
    List<Ply> plies = new ArrayList<>();
    try {
      readPlies(start, plies);
    } catch (BadRecordException e) {
      notes.accept("a variation goes on as a comment: " + e.getMessage(), e.line());
      Comment rest = restOfVariation();
      if (plies.isEmpty()) {
        comments.add(rest);
      } else {
        plies.add(plies.remove(plies.size() - 1).with(rest));
      }
    }
    tokens.remove();
    return plies.isEmpty() ? comments : List.of(new Variation(comments, plies));
  }

  /** A NAG before the first move has nothing to belong to. */
  private List<Comment> openingComments() {
    List<Comment> comments = new ArrayList<>();
    while (isNext(Kind.COMMENT) || isNext(Kind.NAG)) {
      PgnToken token = tokens.remove();
      if (token.kind() == Kind.COMMENT) {
        comments.addAll(comment(token));
      }
    }
    return comments;
  }

  /** If a move is illegal, it is left as the next token, and the plies before it stand. */
  private void readPlies(Position start, List<Ply> plies) throws BadRecordException {
    Position position = start;
    while (isNext(Kind.MOVE)) {
      Move move = parse(tokens.element(), position);
      noteDutchKnight(tokens.element(), position);
      Position after = position.play(move);
      List<Annotation> annotations = new ArrayList<>();
      gluedNag(tokens.remove(), after).ifPresent(annotations::add);
      while (isNext(Kind.NAG) || isNext(Kind.COMMENT) || isNext(Kind.OPEN)) {
        annotations.addAll(annotation(tokens.remove(), position));
      }
      plies.add(new Ply(move, annotations));
      position = after;
    }
  }

  private List<? extends Annotation> annotation(PgnToken token, Position beforeMove) {
    return switch (token.kind()) {
      case NAG -> List.of(new Nag(Integer.parseInt(token.text())));
      case COMMENT -> comment(token);
      default -> variation(beforeMove);
    };
  }

  private static List<Comment> comment(PgnToken token) {
    return token.text().isEmpty() ? List.of() : List.of(new Comment(token.text()));
  }

  /** In {@code Bb4+=} the plus is the check's, and in {@code a6+=} it is the sign's. */
  private static Optional<Nag> gluedNag(PgnToken move, Position after) {
    boolean lacksCheckMark = after.inCheck() && !move.text().endsWith("+");
    return Nags.of(lacksCheckMark && move.value().equals("+=") ? "=" : move.value()).map(Nag::new);
  }

  private Comment restOfVariation() {
    StringJoiner words = new StringJoiner(" ");
    for (int depth = 0; depth > 0 || !isNext(Kind.CLOSE); ) {
      PgnToken token = tokens.remove();
      depth += token.kind() == Kind.OPEN ? 1 : token.kind() == Kind.CLOSE ? -1 : 0;
      if (!token.text().isEmpty()) {
        words.add((token.kind() == Kind.NAG ? "$" : "") + token.text() + token.value());
      }
    }
    return new Comment(words.toString());
  }

  private Move parse(PgnToken move, Position position) throws BadRecordException {
    try {
      return position.parseMove(move.text());
    } catch (IllegalMoveException e) {
      String cause =
          NULL_MOVES.contains(move.text())
              ? quote(move.text()) + " is a null move, which can't be played"
              : e.getMessage() + variantHint(position);
      throw new BadRecordException(move.line(), MovetextWriter.number(position) + " " + cause);
    }
  }

  /** P is the pawn in old English scores, and the knight in Dutch ones. */
  private void noteDutchKnight(PgnToken move, Position position) {
    if (!move.text().startsWith("P")) {
      return;
    }
    String knight = "N" + move.text().substring(1);
    if (position.legalMoves().stream().map(position::san).anyMatch(knight::equals)) {
      notes.accept(move.text() + " is read as a pawn's move; a knight's is " + knight, move.line());
    }
  }

  private String variantHint(Position position) {
    if (position.outcome().filter(end -> end.reason() == Outcome.Reason.LAST_CHECK).isEmpty()) {
      return "";
    }
    String untag = hasVariantTag ? "remove its Variant tag and " : "";
    return "; if this is ordinary chess, " + untag + "use --variant chess";
  }

  private boolean isNext(Kind kind) {
    return !tokens.isEmpty() && tokens.element().kind() == kind;
  }
}
