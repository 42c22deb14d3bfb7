// Many small AMDGPU kernels, full of the constants and copies that si-fold-operands works on.
template <int N>
void kernel(float *out, const float *in, unsigned *hashes, unsigned count) {
  unsigned lane = __builtin_amdgcn_workitem_id_x();
  unsigned hash = hashes[lane];
  float sum = N;
  for (unsigned i = lane; i < count; i += 64) {
    for (int tap = 0; tap < 6; tap++) {
      sum = sum * (0.5f * (tap + 1)) + in[i + tap * N] / (N + 3);
      hash = (hash ^ (hash >> (tap + 3))) * (2654435761u + N) + tap;
    }
    out[i] = sum > 1 ? 1 : sum;
  }
  hashes[lane] = hash % (count + N);
}

template <int N> struct Kernels : Kernels<N - 1> {
  void *entry = reinterpret_cast<void *>(&kernel<N>);
};
template <> struct Kernels<0> {};

Kernels<125> all;
