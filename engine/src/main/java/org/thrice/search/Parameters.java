package org.thrice.search;

import java.util.Map;

/**
 * The numbers that shape the search, which the lab can tune. Unless a comment says otherwise,
 * margins are in evaluation units, exchange thresholds in {@link See}'s, merits in {@link
 * Histories}', and reductions in 1024ths of a ply. A released name stays when its field is renamed.
 */
public final class Parameters extends ParameterTable {
  final int aspirationDepth = define("aspirationDepth", 4, 2, 8);
  final int aspirationWindow = define("aspirationWindow", 35, 10, 120);
  final int aspirationScoreDivisor = define("aspirationScoreDivisor", 24, 6, 100);
  final int aspirationReductionLimit = define("aspirationReductionLimit", 3, 0, 5);

  // What a check is worth in material, to a side with two checks left, three, and more.
  final int secondCheckPrice = define("secondCheckPrice", 815, 0, 1200);
  final int firstCheckPrice = define("firstCheckPrice", 350, 0, 600);
  final int earlyCheckPrice = define("earlyCheckPrice", 80, 0, 300);

  final int reverseFutilityDepth = define("reverseFutilityDepth", 8, 0, 12);
  final int reverseFutilityMargin = define("reverseFutilityMargin", 100, 30, 300);
  final int reverseFutilitySecondCheck = define("reverseFutilitySecondCheck", 20, 0, 100);
  final int reverseFutilityLastCheck = define("reverseFutilityLastCheck", 80, 0, 200);
  final int reverseFutilityImproving = define("reverseFutilityImproving", 20, 0, 200);
  final int reverseFutilityTtPv = define("reverseFutilityTtPv", 600, 0, 2000);
  final int razorDepth = define("razorDepth", 3, 0, 6);
  final int razorMargin = define("razorMargin", 440, 100, 900);
  final int nullMoveDepth = define("nullMoveDepth", 3, 1, 6);
  final int nullMoveMargin = define("nullMoveMargin", 130, -100, 400);
  final int nullMoveMarginPerPly = define("nullMoveMarginPerPly", 15, 0, 50);
  final int nullMoveReduction = define("nullMoveReduction", 4900, 2000, 6000);
  final int nullMoveDepthShare = define("nullMoveDepthShare", 300, 100, 500);
  final int nullMoveSurplus = define("nullMoveSurplus", 250, 80, 700);
  final int nullMoveSurplusLimit = define("nullMoveSurplusLimit", 3, 0, 6);

  final int iirDepth = define("unorderedDepth", 4, 2, 8);
  final int ttSurpriseDepth = define("ttSurpriseDepth", 1, 0, 3);
  final int alphaRaiseDepth = define("alphaRaiseDepth", 3, 2, 12);

  // The quiet moves tried at a depth: the base, and the growth in hundredths of its square.
  final int lateMoveBase = define("lateMoveBase", 8, 1, 16);
  final int lateMoveGrowth = define("lateMoveGrowth", 170, 40, 350);
  final int futilityDepth = define("futilityDepth", 7, 0, 12);
  final int futilityBase = define("futilityBase", 165, 0, 500);
  final int futilityMargin = define("futilityMargin", 130, 40, 350);
  final int futilityHistoryDepth = define("futilityHistoryDepth", 6, 0, 12);
  final int futilityHistoryWeight = define("futilityHistoryWeight", 20, 0, 80);
  final int captureFutilityDepth = define("captureFutilityDepth", 5, 0, 10);
  final int captureFutilityBase = define("captureFutilityBase", 200, 0, 600);
  final int captureFutilityMargin = define("captureFutilityMargin", 150, 40, 400);
  final int historyPruningMargin = define("historyPruningMargin", 7500, 1000, 12000);
  final int quietSeeMargin = define("quietExchangeMargin", 38, 10, 120);
  final int noisySeeMargin = define("noisyExchangeMargin", 480, 80, 800);

  // The margin is in sixteenths, for each ply of depth.
  final int singularDepth = define("singularDepth", 4, 4, 12);
  final int singularMargin = define("singularMargin", 32, 8, 100);
  final int singularDepthSlack = define("singularDepthSlack", 3, 1, 6);
  final int doubleExtensionLimit = define("doubleExtensionLimit", 10, 0, 12);
  final int doubleExtensionMargin = define("doubleExtensionMargin", 40, 5, 200);
  final int tripleExtensionMargin = define("tripleExtensionMargin", 160, 40, 500);

  final int reductionBase = define("reductionBase", 1150, 0, 1800);
  final int reductionGrowth = define("reductionGrowth", 380, 200, 700);
  final int noisyRelief = define("noisyRelief", 700, 0, 2000);
  final int checkRelief = define("checkRelief", 700, 0, 2500);
  final int ttPvRelief = define("principalRelief", 1650, 0, 2000);
  final int ttPvFailLowReduction = define("ttPvFailLowReduction", 1000, 0, 2000);
  final int threatRelief = define("threatRelief", 750, 0, 2000);
  final int cutNodeReduction = define("cutNodeReduction", 865, 0, 2500);
  final int notImprovingReduction = define("decliningReduction", 480, 0, 1500);
  final int historyPerPly = define("historyPerPly", 10000, 4000, 24000);
  final int deeperMargin = define("deeperMargin", 90, 20, 300);
  final int shallowerMargin = define("shallowerMargin", 15, 0, 60);

  final int historyBonus = define("historyBonus", 370, 80, 700);
  final int historyMalus = define("historyMalus", 350, 80, 700);
  final int historyStepLimit = define("historyStepLimit", 2300, 800, 4000);
  final int failLowBonus = define("failLowBonus", 220, 0, 400);
  final int ttCutoffMalusLimit = define("ttCutoffMalusLimit", 1200, 0, 3000);
  final int evaluationGainBonus = define("evaluationGainBonus", 7, 0, 16);
  final int evaluationGainLimit = define("evaluationGainLimit", 1200, 400, 3000);
  final int tempo = define("tempo", 60, 0, 250);

  // The merit of a unit of the policy's logit, and the logit above the mean that counts as par.
  final int policyWeight = define("policyWeight", 18, 0, 30);
  final int policyPar = define("policyPar", 540, 0, 1000);

  final int gainMerit = define("gainMerit", 20, 4, 24);
  final int checkThreatMerit = define("checkThreatMerit", 3992, 0, 8000);
  final int escapeMerit = define("escapeMerit", 4000, 0, 10000);
  final int exposureDemerit = define("exposureDemerit", 6388, 0, 14000);

  // In 1024ths.
  final int correctionWeight = define("correctionWeight", 60, 0, 250);

  final int quiescenceFutility = define("quiescenceFutility", 356, 50, 700);
  final int quiescenceGainFactor = define("quiescenceGainFactor", 2, 1, 4);
  final int quiescenceEvasions = define("quiescenceParries", 3, 1, 6);
  final int quiescenceCheckPlies = define("quiescenceCheckPlies", 8, 0, 12);

  public Parameters(Map<String, Integer> overrides) {
    super(overrides);
    refuseUnknownOverrides();
  }

  public static Parameters standard() {
    return new Parameters(Map.of());
  }
}
