// Package style has the test of the two rules of the house style that no linter knows.
package style
