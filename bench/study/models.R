# Times one model with its covariance, by the rule of bench/frame/timing.ts: Rscript models.R FILE FORMULA KIND RUNS
given <- commandArgs(TRUE)
rows <- read.csv(given[1], stringsAsFactors = TRUE)
formula <- as.formula(given[2])
library(splines)
fit <- switch(given[3],
  binary = function() vcov(glm(formula, binomial, rows)),
  groups = function() sandwich::vcovCL(glm(formula, binomial, rows), rows$group, type = "HC0"),
  multinomial = function() vcov(nnet::multinom(formula, rows, Hess = TRUE, trace = FALSE, maxit = 1000)),
  ordered = function() vcov(ordinal::clm(formula, data = rows))
)
first <- Sys.time()
seconds <- Inf
for (run in seq_len(as.integer(given[4]))) {
  began <- Sys.time()
  fit()
  seconds <- min(seconds, as.numeric(Sys.time() - began, units = "secs"))
  if (as.numeric(Sys.time() - first, units = "secs") > 5) break
}
cat(seconds)
