package game

import (
	"hash/maphash"
	"iter"
)

// Every step of an evening stays in memory, so what a step adds to is shared with the step before, and never copied.

// A chain is a list that grows at its head. Nil is the empty one.
type chain[T any] struct {
	head T
	rest *chain[T]
}

func (c *chain[T]) with(head T) *chain[T] { return &chain[T]{head: head, rest: c} }

func (c *chain[T]) newestFirst() iter.Seq[T] {
	return func(yield func(T) bool) {
		for link := c; link != nil; link = link.rest {
			if !yield(link.head) {
				return
			}
		}
	}
}

// A tree is a map that never changes. Nil is the empty one. The digits of a key's hash lead down to its node.
type tree[K comparable, V any] struct {
	key   K
	value *V
	below [branches]*tree[K, V]
}

const branches = 4

var treeSeed = maphash.MakeSeed()

// get returns the zero value for a key that is not there.
func (t *tree[K, V]) get(key K) (value V) {
	for way := maphash.Comparable(treeSeed, key); t != nil; way /= branches {
		if t.key == key {
			return *t.value
		}
		t = t.below[way%branches]
	}
	return value
}

// with copies only the nodes on the way to the key.
func (t *tree[K, V]) with(key K, value V) *tree[K, V] {
	link := &t
	for way := maphash.Comparable(treeSeed, key); *link != nil; way /= branches {
		node := new(**link)
		*link = node
		if node.key == key {
			node.value = &value
			return t
		}
		link = &node.below[way%branches]
	}
	*link = &tree[K, V]{key: key, value: &value}
	return t
}
