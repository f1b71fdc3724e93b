/** Real data from the vega-datasets package. `file` is also the name of its asset. */
export const SAMPLES = {
  health: { file: "gapminder-health-income.csv", target: "health", features: ["income", "region"] },
  sex: { file: "penguins.json", target: "Sex", features: ["Beak Depth (mm)", "Body Mass (g)"] },
  species: {
    file: "penguins.json",
    target: "Species",
    features: ["Beak Length (mm)", "Flipper Length (mm)"],
  },
  hurricanes: {
    file: "population_engineers_hurricanes.csv",
    target: "hurricanes",
    features: ["population"],
  },
};
