const loss = (distribution, ys) =>
  engine.density(distribution, ys).logDensities.map((v) => -v);

print("Gaussian, residual 1:", loss({ kind: "gaussian" }, [1]));
print("Laplace, residual 1:", loss({ kind: "laplace" }, [1]));
print("Poisson, y = 3, mean 2:", loss({ kind: "poisson", mean: 2 }, [3]));

// Every density gives a loss. Student's t has heavier tails than either of ours.
const residuals = Array.from({ length: 101 }, (_, i) => (i - 50) / 10);
const curves = ["gaussian", "laplace", "student-t"].map((kind) => {
  return { x: residuals, y: loss({ kind }, residuals), line: true, label: kind };
});
plot(...curves);
