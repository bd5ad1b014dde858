// The words of the experiment's controls and chart.

export const EXPERIMENT_WORDS = {
  cards: ["This card", "against"],
  again: "Start again",
  duels: "duels",
  exact: "exact",
  chart: "How often the card has won, as the duels add up",
};
