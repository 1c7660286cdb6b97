#include <string>
#include <vector>

using namespace std;

int M, N;

void rotateKey(vector<vector<int>> key)
{
    vector<vector<int>> tmp(M, vector<int>(M));
    for (int i = 0; i < M; i++)
        for (int j = 0; j < M; j++)
            tmp[i][j] = key[M - j - 1][i];
    key = tmp;
}

bool put(vector<vector<int>> key, vector<vector<int>> lock, int y, int x)
{
    for (int i = 0; i < M; i++)
    {
        for (int j = 0; j < M; j++)
        {
            if (y + i < 0 || x + j < 0 || y + i >= N || x + j >= N) continue;
            lock[y + i][x + j] += key[i][j];
        }
    }
    for (int i = 0; i < N; i++)
        for (int j = 0; j < N; j++)
            if (lock[i][j] != 1) return false;
    return true;
}

bool solution(vector<vector<int>> key, vector<vector<int>> lock) {
    M = key.size();
    N = lock.size();
    for (int d = 0; d < 4; d++)
    {
        for (int y = -M; y < N; y++)
            for (int x = -M; x < N; x++)
                if (put(key, lock, y, x)) return true;
        rotateKey(key);
    }
    return false;
}
