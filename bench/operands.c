// A little of all that programs do, with no header, so that it compiles for every target.
typedef unsigned long long u64;
struct node { struct node *next; u64 key; float weight; short tag; unsigned char flags; };
extern int counter;
extern double table[64];
int visit(struct node *node, int depth);

u64 hash(const unsigned char *bytes, unsigned length) {
  u64 sum = 14695981039346656037ull;
  for (unsigned i = 0; i < length; i++) sum = (sum ^ bytes[i]) * 1099511628211ull + (sum >> 29);
  return sum;
}

struct node *find(struct node *list, u64 key) {
  for (int depth = 0; list; list = list->next, depth++) {
    if (list->key == key && (list->flags & 12) == 4) return list;
    counter += visit(list, depth) < list->tag ? 3 : depth;
  }
  return 0;
}

void sort(int *items, int count) {
  for (int i = 1; i < count; i++) {
    int item = items[i], at = i;
    for (; at > 0 && items[at - 1] > item; at--) items[at] = items[at - 1];
    items[at] = item;
  }
}

void scale(float *restrict out, const float *restrict in, float factor, int count) {
  for (int i = 0; i < count; i++) out[i] = in[i] * factor + (float)i;
}

double weigh(struct node *node, unsigned bits) {
  node->tag = (bits >> 5 & 127) << 2;
  node->flags |= bits % 7;
  return node->weight > 0.5f ? table[bits & 63] / node->weight : -table[3];
}
